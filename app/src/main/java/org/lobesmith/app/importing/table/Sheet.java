package org.lobesmith.app.importing.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.lobesmith.app.export.kit.CsvColumn;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Limits;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * The rows of a CSV table under its header, wherever a spreadsheet put that and whatever it put between the cells.
 *
 * @param ignored the headings that are none of ours
 */
record Sheet(List<SheetRow> rows, List<String> ignored) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN_ROWS = 100;
    private static final long MAX_BYTES = 16 * Limits.MEGABYTE;

    static Sheet read(Path file) {
        InputFiles.checkSize(file, MAX_BYTES);
        String text;
        try {
            text = Files.readString(file).replace("\uFEFF", "");
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
        // The header is the row that names the most columns, since a title may hold one of their words too.
        Header best = new Header(',', 0, List.of());
        for (char separator : SEPARATORS) {
            Header found = findHeader(text, separator);
            best = found.named() > best.named() ? found : best;
        }
        if (best.named() < 2) {
            throw new FileException(
                    file,
                    "no header row was found; it needs \"slot\" or \"name\", and another column such as \"roughness_id\"");
        }
        return under(best, file, text);
    }

    private record Header(char separator, int row, List<String> cells) {
        long named() {
            List<CsvColumn> columns =
                    cells.stream().flatMap(cell -> column(cell).stream()).toList();
            return columns.contains(CsvColumn.SLOT) || columns.contains(CsvColumn.NAME) ? columns.size() : 0;
        }
    }

    private static Header findHeader(String text, char separator) {
        Header best = new Header(separator, 0, List.of());
        try (MappingIterator<String[]> rows = rows(text, separator)) {
            for (int row = 1; row <= HEADER_WITHIN_ROWS && rows.hasNextValue(); row++) {
                Header candidate = new Header(separator, row, List.of(rows.nextValue()));
                best = candidate.named() > best.named() ? candidate : best;
            }
        } catch (JacksonException wrongSeparator) {
            // Quotes do not pair up under the wrong separator. Under the right one, reading the rows says where.
        }
        return best;
    }

    private static Sheet under(Header header, Path file, String text) {
        Map<CsvColumn, Integer> columns = new EnumMap<>(CsvColumn.class);
        List<String> ignored = new ArrayList<>();
        for (int at = 0; at < header.cells().size(); at++) {
            String heading = header.cells().get(at);
            Optional<CsvColumn> column = column(heading);
            if (column.isPresent() && columns.put(column.get(), at) != null) {
                throw new FileException(
                        file,
                        "row " + header.row(),
                        "two columns are headed " + column.get().heading());
            } else if (column.isEmpty() && !heading.isBlank()) {
                ignored.add(heading.strip());
            }
        }
        List<SheetRow> rows = new ArrayList<>();
        int number = 1;
        try (MappingIterator<String[]> all = rows(text, header.separator())) {
            for (; all.hasNextValue(); number++) {
                List<String> cells = List.of(all.nextValue());
                SheetRow row = new SheetRow(file, number, cells, columns);
                if (number > header.row() && !row.isBlank() && !cells.equals(header.cells())) {
                    row.checkWidth(header.cells().size());
                    rows.add(row);
                }
                if (rows.size() > Limits.MATERIALS) {
                    throw row.error("the limit is " + Limits.MATERIALS + " materials");
                }
            }
        } catch (JacksonException failure) {
            throw new FileException(file, "row " + number, "a quote is not closed, or text follows a closing quote")
                    .causedBy(failure);
        }
        return new Sheet(rows, ignored);
    }

    private static MappingIterator<String[]> rows(String text, char separator) {
        return new CsvMapper()
                .readerFor(String[].class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .withFeatures(CsvReadFeature.WRAP_AS_ARRAY, CsvReadFeature.TRIM_SPACES)
                .readValues(text);
    }

    /** "Roughness ID", "roughnessId" and "roughness_id" are one heading. */
    private static Optional<CsvColumn> column(String heading) {
        String letters = letters(heading);
        return Arrays.stream(CsvColumn.values())
                .filter(column -> letters(column.heading()).equals(letters))
                .findFirst();
    }

    private static String letters(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
