package org.lobesmith.app.export.atlas;

import java.math.BigDecimal;
import tools.jackson.core.io.NumberOutput;

/** The shortest text that reads back as the same float. Unlike {@link Float#toString}, it is the same on every JDK. */
public final class Literals {
    private Literals() {}

    /** With a point or an exponent, as shaders and Java want it. */
    public static String code(float number) {
        return NumberOutput.toString(number, true);
    }

    /** With no exponent and no needless point, as people write it. */
    public static String plain(float number) {
        return new BigDecimal(code(number)).stripTrailingZeros().toPlainString();
    }
}
