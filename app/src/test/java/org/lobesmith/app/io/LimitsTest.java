package org.lobesmith.app.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.renderer.frame.Progress;

class LimitsTest {
    @TempDir
    Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    /** Prints a line for each file: why it was refused. */
    static final class Opener {
        public static void main(String[] paths) {
            for (String name : paths) {
                Path file = Path.of(name);
                try {
                    if (FileKind.PROJECT.matches(file)) {
                        ProjectFile.read(file);
                    } else if (FileKind.MODEL.matches(file)) {
                        ModelFile.read(file, Progress.IGNORED);
                    } else {
                        Images.readLinear(file);
                    }
                    System.out.println("opened");
                } catch (FileException refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
        }
    }

    @Test
    void inputPastEachLimitIsRefusedByNameWithinASmallHeap() throws Exception {
        project("deep", "\"scene\": " + "[".repeat(100_000), "maximum allowed (32)");
        project("tokens", "\"roughness\": [" + "0,".repeat(Limits.JSON_TOKENS) + "0]", "maximum allowed (2000000)");
        project("lobes", "\"lobes\": " + Collections.nCopies(1025, "{}"), "there are 1025; the limit is 1024");
        project("lights", "\"scene\": {\"lights\": " + Collections.nCopies(2001, "{}") + "}", "the limit is 2000");
        project(
                "particles",
                "\"scene\": {\"emitters\": " + Collections.nCopies(2, "{\"particles\": 400000}") + "}",
                "800000 particles; the limit is 500000");
        sparse("huge.lobesmith", Limits.PROJECT_BYTES + 1, "the limit is 256 MB");
        sparse("huge.png", Limits.IMAGE_BYTES + 1, "the limit is 1024 MB");
        sparse("huge.glb", Limits.MODEL_BYTES + 1, "the limit is 2000 MB");
        byte[] png = ByteBuffer.wrap(Pictures.png(0))
                .putInt(16, 100_000)
                .putInt(20, 90_000)
                .array();
        file("wide.png", png, "100000 x 90000; the limit is 16384 x 8192");
        file("wide.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 16000 +X 16000\n".getBytes(UTF_8), "16000 x 16000");
        file(
                "wide.exr",
                widened(Files.readAllBytes(Pictures.greyExr(folder.resolve("a.exr"), 1, 1, (x, y) -> 1f))),
                "70000 x 1");
        file(
                "dense.ply",
                "ply\nformat ascii 1.0\nelement vertex 3\nelement face 900000000\nend_header\n".getBytes(UTF_8),
                "900000000 triangles; the limit is 20000000");
        file("dense.gltf", "{\"accessors\": [{\"count\": 900000000}]}".getBytes(UTF_8), "300000000 triangles");

        Process opener =
                Jvm.running("512m", Opener.class, expected.keySet().toArray()).start();
        List<String> lines = new String(opener.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();

        assertThat(opener.waitFor()).isZero();
        assertThat(lines)
                .zipSatisfy(
                        expected.entrySet(),
                        (line, refusal) -> assertThat(line)
                                .startsWith(refusal.getKey() + ": ")
                                .contains(refusal.getValue()));
    }

    private static byte[] widened(byte[] exr) {
        String attribute = "dataWindow\0box2i\0";
        int box = new String(exr, ISO_8859_1).indexOf(attribute) + attribute.length() + 4;
        return ByteBuffer.wrap(exr)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(box + 8, 69_999)
                .array();
    }

    private void project(String name, String members, String refusal) throws IOException {
        file(name + ".lobesmith", ("{\"format\": 1, " + members + "}").getBytes(UTF_8), refusal);
    }

    private void file(String name, byte[] bytes, String refusal) throws IOException {
        expected.put(Files.write(folder.resolve(name), bytes), refusal);
    }

    private void sparse(String name, long size, String refusal) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(size);
        }
        expected.put(folder.resolve(name), refusal);
    }
}
