package org.lobesmith.app.importing.table;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.export.kit.CsvColumn;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.Limits;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** Reads a CSV table. A row edits the material of its name, or else of its slot, and keeps what has no column. */
final class CsvReader {
    private final Project project;
    private final Map<String, NamedMaterial> byName = new HashMap<>();
    private final List<Lobe> newLobes = new ArrayList<>();
    private final Map<String, String> lobeNames = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    private CsvReader(Project project) {
        this.project = project;
        project.materials().forEach(material -> byName.putIfAbsent(tidied(material.name()), material));
        project.materials().forEach(material -> byName.put(material.name(), material));
        project.lobes().forEach(lobe -> lobeNames.putIfAbsent(folded(lobe.name()), lobe.name()));
    }

    static Incoming read(Path file, Project project) {
        Sheet sheet = Sheet.read(file);
        if (sheet.rows().isEmpty()) {
            throw new FileException(file, "the table has a header but no rows");
        }
        return new CsvReader(project).read(sheet);
    }

    private Incoming read(Sheet sheet) {
        sheet.ignored()
                .forEach(heading ->
                        notes.add("The column \"" + heading + "\" is not one of the table's, and was not read."));
        Map<Object, Integer> firstRows = new HashMap<>();
        List<NamedMaterial> materials = new ArrayList<>();
        for (SheetRow row : sheet.rows()) {
            NamedMaterial material = material(row);
            Integer slot = material.slot();
            if (slot != null && firstRows.putIfAbsent(slot, row.number()) != null) {
                throw row.error("slot " + slot + " is in row " + firstRows.get(slot) + " too");
            } else if (firstRows.putIfAbsent(material.name(), row.number()) != null) {
                throw row.error(
                        "the name \"" + material.name() + "\" is in row " + firstRows.get(material.name()) + " too");
            }
            materials.add(material);
        }
        return new Incoming(materials, newLobes, project.roughness(), notes);
    }

    private NamedMaterial material(SheetRow row) {
        String name = CsvColumn.unguarded(row.text(CsvColumn.NAME));
        Optional<NamedMaterial> namesake = Optional.ofNullable(byName.getOrDefault(name, byName.get(tidied(name))));
        Integer slot = slot(row, namesake);
        if (slot == null && name.isBlank()) {
            throw row.error("it has neither a slot nor a name");
        }
        Optional<NamedMaterial> base =
                namesake.or(() -> Optional.ofNullable(slot).flatMap(project::materialIn));
        return new NamedMaterial(
                namesake.isEmpty() && !name.isBlank()
                        ? name
                        : base.map(NamedMaterial::name).orElse("Slot " + slot),
                slot,
                false,
                lobe(row, base.map(NamedMaterial::lobe).orElse(LobePreset.GGX.label())),
                surface(row, base.map(NamedMaterial::surface).orElse(Surface.DEFAULT)));
    }

    /** An empty cell leaves a material waiting in the library. */
    private static @Nullable Integer slot(SheetRow row, Optional<NamedMaterial> namesake) {
        if (!row.has(CsvColumn.SLOT)) {
            return namesake.map(NamedMaterial::slot).orElse(null);
        }
        return row.text(CsvColumn.SLOT).isEmpty() ? null : row.integer(CsvColumn.SLOT, MaterialTable.SLOTS - 1);
    }

    private static Surface surface(SheetRow row, Surface kept) {
        Rgb tint = kept.tint().rgb();
        Rgb albedo = kept.albedo();
        return kept.with(surface -> surface.kind(kind(row, kept.kind()))
                .roughnessId(
                        row.has(CsvColumn.ROUGHNESS_ID)
                                ? row.integer(CsvColumn.ROUGHNESS_ID, RoughnessTable.SIZE - 1)
                                : kept.roughnessId())
                .tint(new Tint(
                        new Rgb(
                                row.share(CsvColumn.TINT_R, tint.r()),
                                row.share(CsvColumn.TINT_G, tint.g()),
                                row.share(CsvColumn.TINT_B, tint.b())),
                        row.share(CsvColumn.TINT_A, kept.tint().fromAlbedo())))
                .albedo(new Rgb(
                        row.share(CsvColumn.ALBEDO_R, albedo.r()),
                        row.share(CsvColumn.ALBEDO_G, albedo.g()),
                        row.share(CsvColumn.ALBEDO_B, albedo.b()))));
    }

    private static Kind kind(SheetRow row, Kind kept) {
        String word = row.text(CsvColumn.KIND);
        return word.isEmpty()
                ? kept
                : Keywords.find(Kind.class, word)
                        .orElseThrow(() ->
                                row.mismatch(CsvColumn.KIND, "one of " + String.join(", ", Keywords.all(Kind.class))));
    }

    /** A table holds only a lobe's name. One that the project lacks starts as the preset of that name, or as GGX. */
    private String lobe(SheetRow row, String kept) {
        String cell = CsvColumn.unguarded(row.text(CsvColumn.LOBE));
        String name = cell.isBlank() ? kept : cell;
        if (project.lobe(name).isPresent()) {
            return name;
        }
        return lobeNames.computeIfAbsent(folded(name), unused -> {
            if (project.lobes().size() + newLobes.size() >= Limits.LOBES) {
                throw row.error("the limit is " + Limits.LOBES + " lobes");
            }
            Optional<LobePreset> preset = Keywords.find(LobePreset.class, name.replaceAll("[ _]", "-"));
            if (preset.isEmpty()) {
                notes.add("Row " + row.number() + ": the project has no lobe \"" + name
                        + "\", so it starts as plain GGX.");
            }
            newLobes.add(Lobe.of(name, preset.orElse(LobePreset.GGX)));
            return name;
        });
    }

    /** What is left of a name once an editor has trimmed it and composed its accents. */
    private static String tidied(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).strip();
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }
}
