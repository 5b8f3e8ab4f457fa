package org.lobesmith.app.importing.table;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lobesmith.app.export.kit.CsvColumn;
import org.lobesmith.app.io.FileException;

/** One row of a {@link Sheet}. {@code number} is the one that a spreadsheet shows beside it. */
record SheetRow(Path file, int number, List<String> cells, Map<CsvColumn, Integer> columns) {
    /** No value here reaches 1000, so a comma is always a decimal comma. */
    private static final Pattern NUMBER =
            Pattern.compile("'?([+-]?(?:\\d{1,30}(?:[.,]\\d{0,60})?|[.,]\\d{1,60})(?:[eE][+-]?\\d{1,2})?)\\h*(%)?");

    private static final Pattern PADDING = Pattern.compile("^[\\h\\v\u200B]++|(?<![\\h\\v\u200B])[\\h\\v\u200B]++$");
    private static final int LONGEST_QUOTED = 40;

    boolean has(CsvColumn column) {
        return columns.containsKey(column);
    }

    /** The trimmed cell; empty if the table lacks the column. */
    String text(CsvColumn column) {
        Integer at = columns.get(column);
        return at == null || at >= cells.size()
                ? ""
                : PADDING.matcher(cells.get(at)).replaceAll("");
    }

    boolean isBlank() {
        return cells.stream()
                .allMatch(cell -> PADDING.matcher(cell).replaceAll("").isEmpty());
    }

    /** A cell too few or too many moves values into the wrong columns. */
    void checkWidth(int headerCells) {
        if (cells.size() <= Collections.max(columns.values())) {
            throw error("it has " + cells.size() + " of the header's " + headerCells + " cells");
        } else if (cells.stream().skip(headerCells).anyMatch(cell -> !cell.isBlank())) {
            throw error("it has more cells than the header's " + headerCells
                    + "; put quotes round a name or a number that holds a comma");
        }
    }

    /** A number from 0 to 1, or {@code kept} if the table lacks the column. */
    float share(CsvColumn column, float kept) {
        return has(column) ? Float.parseFloat(number(column, 1, false).toString()) : kept;
    }

    int integer(CsvColumn column, int max) {
        return number(column, max, true).intValue();
    }

    FileException mismatch(CsvColumn column, String expected) {
        String text = text(column).replaceAll("\\p{Cntrl}", " ");
        String found = text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
        return error(column.heading() + " must be " + expected + ", but is "
                + (text.isEmpty() ? "empty" : "\"" + found + "\""));
    }

    FileException error(String reason) {
        return new FileException(file, "row " + number, reason);
    }

    private BigDecimal number(CsvColumn column, int max, boolean whole) {
        Matcher match = NUMBER.matcher(Normalizer.normalize(text(column), Normalizer.Form.NFKC));
        if (match.matches()) {
            BigDecimal value =
                    new BigDecimal(match.group(1).replace(',', '.')).movePointLeft(match.group(2) == null ? 0 : 2);
            if (value.signum() >= 0
                    && value.compareTo(BigDecimal.valueOf(max)) <= 0
                    && (!whole
                            || (match.group(2) == null
                                    && value.stripTrailingZeros().scale() <= 0))) {
                return value;
            }
        }
        throw mismatch(column, (whole ? "a whole number" : "a number") + " from 0 to " + max);
    }
}
