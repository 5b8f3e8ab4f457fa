package org.lobesmith.app.benchmark;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;

/** Times saving and opening a full table whose every lobe is a painted-over picture, and loading a large model. */
public final class FilesBenchmark {
    private static final int RUNS = 5;
    private static final int LOBES = 64;
    private static final int GRID = 1000;
    private static final int TEXTURE_SIDE = 4096;

    private FilesBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("lobesmith-benchmark");
        try {
            Path file = folder.resolve("full.lobesmith");
            double[][] millis = new double[4][RUNS];
            Path model = model(folder);
            for (int run = 0; run < RUNS; run++) {
                Project project = project(new Random(run));
                millis[0][run] = time(() -> ProjectFile.write(file, project));
                millis[1][run] = time(() -> ProjectFile.write(file, project));
                millis[2][run] = time(() -> ProjectFile.read(file));
                millis[3][run] = time(() -> ModelFile.read(model, Progress.IGNORED));
            }
            System.out.println("| Job | First / median (ms) |\n| --- | --- |");
            report("Save 256 slots and 64 new painted pictures, " + (Files.size(file) >> 20) + " MB", millis[0]);
            report("Save it again", millis[1]);
            report("Open it", millis[2]);
            report("Load a glTF of 2 million triangles with three 4K PNGs", millis[3]);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }

    private static Project project(Random random) {
        Project project = Project.EMPTY;
        for (int lobe = 0; lobe < LOBES; lobe++) {
            float width = 1 + 9 * random.nextFloat();
            Painting picture = Painting.of((x, y) ->
                    new Rgb(1, 0.8f, 0.6f + x * x).times((float) Math.exp(-width * (x * x + 2 * y * y))));
            float[] strokes = new float[4 * Painting.TEXELS];
            for (int at = 0; at < strokes.length; at++) {
                double wave = Math.sin(at / 4 % Painting.SIZE * 0.01 * width + at * 1e-5);
                strokes[at] = (float) Math.max(0, wave - 0.5) * (at % 4 + 1) / 2;
            }
            project = project.put(
                    Lobe.of("Lobe " + lobe, new LobeBase.Image(picture, null)).withStrokes(Strokes.copyOf(strokes)));
        }
        for (int slot = 0; slot < 256; slot++) {
            project = project.put(
                    new NamedMaterial("Slot " + slot, slot, false, "Lobe " + slot % LOBES, Surface.DEFAULT));
        }
        return project;
    }

    /** A rippled sheet with positions, normals and UVs interleaved, and noisy textures. */
    private static Path model(Path folder) throws IOException {
        int vertices = (GRID + 1) * (GRID + 1);
        int indices = 6 * GRID * GRID;
        ByteBuffer data = ByteBuffer.allocate(32 * vertices + 4 * indices).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < vertices; vertex++) {
            int row = vertex / (GRID + 1);
            float u = (float) (vertex % (GRID + 1)) / GRID;
            float v = (float) row / GRID;
            for (float value : new float[] {u, v, (float) Math.sin(40 * u * v) / 99, 0, 0, 1, u, v}) {
                data.putFloat(value);
            }
        }
        for (int quad = 0; quad < GRID * GRID; quad++) {
            for (int offset : new int[] {0, 1, GRID + 1, 1, GRID + 2, GRID + 1}) {
                data.putInt(quad + quad / GRID + offset);
            }
        }
        Files.write(folder.resolve("sheet.bin"), data.array());
        byte[] rgba = new byte[4 * TEXTURE_SIDE * TEXTURE_SIDE];
        Random noise = new Random(1);
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = (byte) (at / 99_999 + noise.nextInt(4));
        }
        byte[] png = ImageEncoder.png(new ByteImage(TEXTURE_SIDE, TEXTURE_SIDE, rgba), ImageEncoder.Channels.RGB);
        for (int texture = 0; texture < 3; texture++) {
            Files.write(folder.resolve(texture + ".png"), png);
        }
        String json = String.format(Locale.ROOT, """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [
                   {"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}]}],
                 "materials": [{"normalTexture": {"index": 0}, "pbrMetallicRoughness":
                   {"baseColorTexture": {"index": 1}, "metallicRoughnessTexture": {"index": 2}}}],
                 "textures": [{"source": 0}, {"source": 1}, {"source": 2}],
                 "images": [{"uri": "0.png"}, {"uri": "1.png"}, {"uri": "2.png"}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1$d},
                   {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %1$d, "byteOffset": 12},
                   {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": %1$d, "byteOffset": 24},
                   {"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": %2$d}],
                 "bufferViews": [{"buffer": 0, "byteLength": %3$d, "byteStride": 32},
                   {"buffer": 0, "byteOffset": %3$d, "byteLength": %4$d}],
                 "buffers": [{"uri": "sheet.bin", "byteLength": %5$d}]}
                """, vertices, indices, 32 * vertices, 4 * indices, data.capacity());
        return Files.writeString(folder.resolve("sheet.gltf"), json);
    }

    private static double time(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void report(String job, double[] millis) {
        double median = Arrays.stream(millis).sorted().toArray()[RUNS / 2];
        System.out.printf(Locale.ROOT, "| %s | %.0f / %.0f |%n", job, millis[0], median);
    }
}
