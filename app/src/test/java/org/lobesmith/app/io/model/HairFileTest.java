package org.lobesmith.app.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.io.FileException;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Strands;

class HairFileTest {
    private static final int EVERY_ARRAY = 31;
    private static final int POINTS_ONLY = 2;

    @TempDir
    Path folder;

    @Test
    void everyArrayIsRead() throws IOException {
        Strands strands = (Strands) read(file(EVERY_ARRAY)).geometry();

        assertThat(strands.pointCounts()).containsExactly(2, 4);
        assertThat(strands.points()).startsWith(0, 1, 2).endsWith(17);
        assertThat(strands.widths()).containsOnly(0.25f);
        assertThat(strands.colours()).containsOnly(0.75f);
    }

    @Test
    void theHeaderStandsInForArraysThatAreLeftOut() throws IOException {
        ModelFile.Part part = read(file(POINTS_ONLY));

        Strands strands = (Strands) part.geometry();
        assertThat(strands.pointCounts()).containsExactly(3, 3);
        assertThat(strands.widths()).containsOnly(0.001f);
        assertThat(part.material().albedo()).isEqualTo(new Rgb(0.3f, 0.2f, 0.1f));
        assertThat(part.material().kind()).isEqualTo(Kind.HAIR);
    }

    @Test
    void aCutAtAnyByteIsRefusedWithThatByte() {
        byte[] whole = file(EVERY_ARRAY);
        for (int length = 1; length < whole.length; length++) {
            byte[] start = Arrays.copyOf(whole, length);

            assertThatThrownBy(() -> read(start))
                    .hasMessageContaining("a.hair: byte " + length + ": the file is cut short");
        }
    }

    @Test
    void seededDamageGivesAMessageOrFiniteStrands() throws IOException {
        Random random = new Random(7);
        for (int trial = 0; trial < 500; trial++) {
            byte[] bytes = file(random.nextInt(16) * 2 | POINTS_ONLY | random.nextInt(2));
            bytes[random.nextInt(random.nextBoolean() ? 40 : bytes.length)] = (byte) random.nextInt();
            try {
                float[] points = ((Strands) read(bytes).geometry()).points();
                assertThat(IntStream.range(0, points.length)).allMatch(at -> Float.isFinite(points[at]));
            } catch (FileException refusal) {
                assertThat(refusal.reason()).matches("(header|byte \\d+): .*");
            }
        }
    }

    @Test
    void aCountPastTheLimitIsRefusedFromTheHeader() {
        byte[] bytes = file(POINTS_ONLY);
        Arrays.fill(bytes, 8, 12, (byte) -1);

        assertThatThrownBy(() -> read(bytes)).hasMessageContaining("4294967295 points; the limit is 10000000");
    }

    private ModelFile.Part read(byte[] bytes) throws IOException {
        return Meshes.read(Files.write(folder.resolve("a.hair"), bytes)).parts().get(0);
    }

    /** Two strands of six points in all. */
    private static byte[] file(int flags) {
        ByteBuffer out = ByteBuffer.allocate(1000).order(ByteOrder.LITTLE_ENDIAN);
        out.put("HAIR".getBytes(StandardCharsets.US_ASCII))
                .putInt(2)
                .putInt(6)
                .putInt(flags)
                .putInt(2);
        out.putFloat(0.001f)
                .putFloat(0)
                .putFloat(0.3f)
                .putFloat(0.2f)
                .putFloat(0.1f)
                .position(128);
        if ((flags & 1) != 0) {
            out.putShort((short) 1).putShort((short) 3);
        }
        IntStream.range(0, 18).forEach(out::putFloat);
        IntStream.range(0, (flags & 4) == 0 ? 0 : 6).forEach(at -> out.putFloat(0.25f));
        IntStream.range(0, (flags & 8) == 0 ? 0 : 6).forEach(at -> out.putFloat(0.5f));
        IntStream.range(0, (flags & 16) == 0 ? 0 : 18).forEach(at -> out.putFloat(0.75f));
        return Arrays.copyOf(out.array(), out.position());
    }
}
