package org.lobesmith.app.export.kit;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.export.atlas.Atlas;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The table, for spreadsheets. */
public final class CsvTarget implements ExportTarget {
    @Override
    public String key() {
        return "csv";
    }

    @Override
    public String label() {
        return "CSV table";
    }

    @Override
    public String description() {
        return "One row per slot, to edit in a spreadsheet and import again.";
    }

    @Override
    public Map<String, byte[]> files(Atlas atlas) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Arrays.stream(CsvColumn.values()).map(CsvColumn::heading).toList());
        for (NamedMaterial material : atlas.materials()) {
            rows.add(Arrays.stream(CsvColumn.values())
                    .map(column -> column.cell(material))
                    .toList());
        }
        String text = new CsvMapper()
                .writer(CsvSchema.emptySchema())
                .with(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .writeValueAsString(rows);
        // Excel reads UTF-8 only after a byte-order mark, which scripts trip over; ASCII needs none.
        String mark = StandardCharsets.US_ASCII.newEncoder().canEncode(text) ? "" : "\uFEFF";
        return Map.of("materials.csv", (mark + text).getBytes(StandardCharsets.UTF_8));
    }
}
