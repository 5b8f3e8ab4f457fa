package org.lobesmith.app.benchmark;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.document.table.PackPlan;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.document.table.TableUsage;
import org.lobesmith.app.document.table.Tables;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.Renderer;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

/** Times the table's edits, its reports and its thumbnails, on a small table, a full one and one that overflows. */
public final class TableBenchmark {
    private static final int WARM_UP_RUNS = 20;
    private static final int RUNS = 21;
    private static final int THUMBNAIL_PIXELS = 48;

    private TableBenchmark() {}

    public static void main(String[] arguments) {
        List<Project> tables = List.of(table(25, 6, 12), table(256, 64, 64), table(256, 80, 256));
        Timings.header("Median (ms)", "25 slots, 6 lobes", "256 slots, 64 lobes", "256 slots, 80 lobes, 256 tints");
        report("Swap two slots", tables, project -> Slots.move(project, List.of("M0"), 20));
        report("Duplicate all", tables, project -> Materials.duplicate(project, Materials.names(project.materials())));
        report("Paste all into an empty project", tables, project -> Materials.take(Project.EMPTY, project, 0));
        report("Plan a packing", tables, project -> PackPlan.of(project, true, true));
        report("Usage, and merges on overflow", tables, TableUsage::of);
        try (RenderThread renderThread = new RenderThread()) {
            Thumbnails thumbnails = new Thumbnails(renderThread);
            Random random = new Random(1);
            report("One thumbnail on " + renderThread.call(Renderer::deviceName), tables, project -> {
                NamedMaterial material = project.materials()
                        .get(random.nextInt(project.materials().size()));
                thumbnails.paint(Swatch.of(project, material), THUMBNAIL_PIXELS).join();
            });
        }
    }

    private static void report(String name, List<Project> tables, Consumer<Project> work) {
        Stream<Double> millis = tables.stream().map(project -> {
            IntStream.range(0, WARM_UP_RUNS).forEach(run -> work.accept(project));
            return Timings.median(RUNS, run -> work.accept(project));
        });
        Timings.row(Stream.concat(Stream.of(name), millis).toArray());
    }

    private static Project table(int slots, int lobes, int tints) {
        List<LobePreset> presets = List.of(LobePreset.values());
        Project project = Project.EMPTY.withLobes(IntStream.range(0, lobes)
                .mapToObj(at ->
                        Lobe.of("L" + at, presets.get(at % presets.size())).withScale(1 - at / 200f))
                .toList());
        for (int slot = 0; slot < slots; slot++) {
            Surface surface = Surface.DEFAULT
                    .withAlbedo(Rgb.grey(slot / 256f))
                    .withTint(new Tint(Rgb.grey((slot % tints) / 256f), 0));
            project = project.put(new NamedMaterial("M" + slot, slot, false, "L" + (slot % lobes), surface));
        }
        return Tables.withSpheres(project, IntStream.range(0, slots).toArray());
    }
}
