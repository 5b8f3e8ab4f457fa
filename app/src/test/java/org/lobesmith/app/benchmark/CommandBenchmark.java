package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Times each command through {@code ./lobesmith}, from launch to exit, on a small input and on one ten times the size.
 * Opening and saving are timed in this process, as the editor does them.
 */
public final class CommandBenchmark {
    private static final int RUNS = 3;
    private static final String LAUNCHER =
            System.getProperty("os.name").startsWith("Windows") ? "lobesmith.cmd" : "./lobesmith";

    private final Scratch scratch;
    private final int scale;
    private final Map<String, Double> millis = new LinkedHashMap<>();

    private CommandBenchmark(Scratch scratch, int scale) {
        this.scratch = scratch;
        this.scale = scale;
    }

    public static void main(String[] arguments) throws IOException {
        try (Scratch first = Scratch.create();
                Scratch second = Scratch.create()) {
            Map<String, Double> small = new CommandBenchmark(first, 1).measure();
            Map<String, Double> large = new CommandBenchmark(second, 10).measure();
            System.out.println("Small: 25 slots and objects, 6 lobes of noise, 100,000 triangles, 640 x 360 pixels.\n");
            Timings.header("Job", "Small (ms)", "Ten times (ms)");
            small.forEach((job, time) -> Timings.row(job, time, large.get(job)));
        }
    }

    private Map<String, Double> measure() throws IOException {
        Path file = scratch.resolve("table.lobesmith");
        // A save compresses only the paintings that changed, so each run gets its own.
        List<Project> unsaved =
                IntStream.rangeClosed(0, RUNS).mapToObj(this::project).toList();
        time("Save, every lobe new", run -> ProjectFile.write(file, unsaved.get(run)));
        time("Save again", run -> ProjectFile.write(file, unsaved.get(RUNS)));
        time("Open", run -> ProjectFile.read(file).table());

        String size = side(640) + "x" + side(360);
        time("`--version`", run -> launch("--version"));
        time("`check`", run -> launch("check", file));
        time(
                "`render`, one sample",
                run -> launch("render", file, "-o", scratch.resolve("picture.png"), "--size", size, "--samples", 1));
        for (String target : List.of("atlas", "csv")) {
            time(
                    "`export` " + target,
                    run -> launch("export", file, "--target", target, "-o", scratch.resolve(target + run)));
        }
        timeImport("atlas", scratch.resolve("atlas0/atlas.json"));
        timeImport("CSV", scratch.resolve("csv0/materials.csv"));
        timeImport("model", model());
        timeImport("lobe image", picture());
        return millis;
    }

    private void timeImport(String kind, Path source) {
        time("`import` " + kind, run -> launch("import", source, "--into", scratch.resolve(kind + run + ".lobesmith")));
    }

    private void time(String job, IntConsumer work) {
        millis.put(job, Timings.median(RUNS, work));
    }

    /** A length whose square grows with the scale. */
    private int side(int small) {
        return (int) Math.round(small * Math.sqrt(scale));
    }

    private Project project(int seed) {
        int columns = side(5);
        List<SceneObject> objects = IntStream.range(0, 25 * scale)
                .mapToObj(slot -> SceneObject.of(new MeshSource.BuiltIn(BuiltInMesh.SPHERE), slot)
                        .withTransform(Transform.IDENTITY.withPosition(
                                new Vec3(slot % columns, 0, Math.floorDiv(slot, columns)).times(2.5f))))
                .toList();
        return Tables.random(25 * scale, 6 * scale, 6 * scale, seed).withScene(SceneSetup.EMPTY.withObjects(objects));
    }

    private Path model() throws IOException {
        Mesh ball = LightField.ball(side(250), side(200));
        float[] xyz = ball.positions();
        int[] corners = ball.indices();
        Stream<String> vertices = IntStream.range(0, ball.vertexCount())
                .mapToObj(at -> "v " + xyz[3 * at] + " " + xyz[3 * at + 1] + " " + xyz[3 * at + 2]);
        Stream<String> faces = IntStream.range(0, ball.triangleCount())
                .mapToObj(at -> "f " + (corners[3 * at] + 1) + " " + (corners[3 * at + 1] + 1) + " "
                        + (corners[3 * at + 2] + 1));
        return Files.write(
                scratch.resolve("ball.obj"), Stream.concat(vertices, faces).toList());
    }

    private Path picture() throws IOException {
        int size = side(1024);
        byte[] rgba = new byte[4 * size * size];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = (byte) ((at / 4 % size) ^ (at / 4 / size));
        }
        return Files.write(
                scratch.resolve("lobe.png"),
                ImageEncoder.png(new ByteImage(size, size, rgba), ImageEncoder.Channels.RGB));
    }

    private static void launch(Object... arguments) {
        List<String> command = Stream.concat(
                        Stream.of(LAUNCHER), Stream.of(arguments).map(Object::toString))
                .toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command + " failed: " + output);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
