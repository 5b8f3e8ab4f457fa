package org.lobesmith.app.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** The projects that the export tests share. */
public final class Tables {
    /** Each would be code, a formula, a number or a clash, if it were not kept as text. */
    public static final List<String> AWKWARD_NAMES = List.of(
            "*/ #error x /* \\",
            "two\nlines, \"quoted\"; too",
            "</script><b>{{slots}} ${x}",
            "=SUM(A1:A9)",
            "'quoted",
            "\\u0022 + boom",
            "../up",
            "金箔 ✨",
            "007",
            "Crème brûlée",
            "creme  BRULEE");

    /** Symmetric in no way: an F, on a faint glow. */
    public static final Painting LETTER = Painting.of((x, y) -> {
        boolean stem = x > -0.4f && x < -0.15f && Math.abs(y) < 0.55f;
        boolean bars = x > -0.4f && ((y > 0.3f && y < 0.55f && x < 0.45f) || (y > -0.1f && y < 0.1f && x < 0.2f));
        return Rgb.grey(stem || bars ? 1 : 0.02f);
    });

    /** Ten lobes, so that tiles fill a second row, with each orientation, and slots at both ends of a signed byte. */
    public static final Project MIXED = mixed();

    private Tables() {}

    private static Project mixed() {
        Surface metal = Surface.DEFAULT.withTint(Tint.METAL).withRoughnessId(30);
        Painting colours =
                Painting.of((x, y) -> new Rgb(Math.max(0, x + 0.2f), Math.max(0, y + 0.2f), 0.3f - x * y / 2));
        Project project = Project.EMPTY
                .withRoughness(Project.EMPTY.roughness().with(63, 0.45f))
                .put(Lobe.of("Letter", new LobeBase.Image(LETTER, null)))
                .put(Lobe.of("Colours", new LobeBase.Image(colours, null)))
                .put(Lobe.of("Brushed", LobePreset.BRUSHED))
                .put(Lobe.of("Crescent", LobePreset.CRESCENT).withRotationDegrees(20))
                .put(new NamedMaterial("Letter", 0, false, "Letter", metal.withAlbedo(new Rgb(1, 0.77f, 0.34f))))
                .put(new NamedMaterial(
                        "Colours",
                        127,
                        false,
                        "Colours",
                        Surface.DEFAULT.with(surface -> surface.albedo(new Rgb(0.1f, 0.2f, 0.3f))
                                .tint(new Tint(new Rgb(0.5f, 0.3f, 0.2f), 0.25f))
                                .roughnessId(63))))
                .put(new NamedMaterial(
                        "Brushed",
                        128,
                        true,
                        "Brushed",
                        metal.withOrientation(Orientation.UV).withAngleDegrees(30)))
                .put(new NamedMaterial("Crescent", 255, false, "Crescent", metal.withOrientation(Orientation.SCREEN)))
                .put(new NamedMaterial(
                        "Glass",
                        40,
                        false,
                        "Letter",
                        Surface.DEFAULT
                                .withKind(Kind.TRANSPARENT)
                                .withOpacity(0.25f)
                                .withRoughnessId(30)));
        List<LobePreset> fillers = List.of(
                LobePreset.GGX, LobePreset.RING, LobePreset.STAR, LobePreset.HAZE, LobePreset.TOON, LobePreset.HEART);
        for (int at = 0; at < AWKWARD_NAMES.size(); at++) {
            LobePreset preset = fillers.get(at % fillers.size());
            Surface surface = Surface.DEFAULT
                    .withKind(List.of(Kind.STANDARD, Kind.SKIN, Kind.HAIR).get(at % 3))
                    .withRoughnessId(at * 3)
                    .withTint(new Tint(new Rgb(0.04f, 0.02f * at, 0.1f), at % 3 / 255f));
            project = project.put(Lobe.of(preset.label(), preset))
                    .put(new NamedMaterial(AWKWARD_NAMES.get(at), 1 + at, false, preset.label(), surface));
        }
        return project;
    }

    /** Slots from 0 up, which share that many tints and noisy, coloured paintings: the worst case for compression. */
    public static Project random(int slots, int lobes, int tints, long seed) {
        Random random = new Random(seed);
        Project project = Project.EMPTY;
        for (int lobe = 0; lobe < lobes; lobe++) {
            float width = 1 + 8 * random.nextFloat();
            Painting painting =
                    Painting.of((x, y) -> new Rgb(random.nextFloat(), random.nextFloat(), random.nextFloat())
                            .times((float) Math.exp(-width * (x * x + y * y))));
            project = project.put(Lobe.of("Lobe " + lobe, new LobeBase.Image(painting, null)));
        }
        for (int slot = 0; slot < slots; slot++) {
            Surface surface = Surface.DEFAULT
                    .withAlbedo(new Rgb(random.nextFloat(), random.nextFloat(), random.nextFloat()))
                    .withTint(new Tint(new Rgb(slot % tints / 256f, 0.04f, 0.1f), slot % tints % 2))
                    .withRoughnessId(random.nextInt(64));
            project = project.put(new NamedMaterial("Material " + slot, slot, false, "Lobe " + slot % lobes, surface));
        }
        return project;
    }

    /** Exports, and returns the folder. */
    public static Path export(Project project, String target, Path folder) {
        Exporter.plan(project, Exporter.target(target).orElseThrow(), folder).write();
        return folder;
    }
}
