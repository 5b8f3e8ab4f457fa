package org.lobesmith.ui.control;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalDouble;

/** Numbers as people type and read them, alike in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Reads digits of any script, with a point, a comma or the Arabic separator before the decimals. */
    public static OptionalDouble parse(String text) {
        try {
            String plain = text.strip().replace(',', '.').replace('\u066b', '.').replace('\u2212', '-');
            double value = new BigDecimal(plain).doubleValue();
            return Float.isFinite((float) value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (NumberFormatException notANumber) {
            return OptionalDouble.empty();
        }
    }

    /** Writes at most that many decimals, without trailing zeros. */
    public static String format(double value, int decimals) {
        return rounded(value, decimals).stripTrailingZeros().toPlainString();
    }

    static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
