package org.lobesmith.app.io.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Limits;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Strands;

/** Cem Yuksel's HAIR format: a header, then the arrays that its flags name, in the order of the flags. */
final class HairFile {
    private static final int MAGIC = 0x52494148;
    private static final int HEADER_BYTES = 128;
    private static final int SEGMENTS = 1;
    private static final int POINTS = 2;
    private static final int THICKNESS = 4;
    private static final int TRANSPARENCY = 8;
    private static final int COLOURS = 16;
    private static final float ROUGHNESS = 0.3f;

    private final Path file;
    private final InputStream in;
    private long position;

    private HairFile(Path file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    static ModelFile.Part read(Path file) {
        InputFiles.checkSize(file, Limits.MODEL_BYTES);
        try (InputStream in = Files.newInputStream(file)) {
            return new HairFile(file, in).part();
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
    }

    private ModelFile.Part part() throws IOException {
        ByteBuffer header = bytes(HEADER_BYTES, "header");
        if (header.getInt() != MAGIC) {
            throw new FileException(file, "byte 0", "not a hair file: it does not start with \"HAIR\"");
        }
        long strands = Integer.toUnsignedLong(header.getInt());
        long points = Integer.toUnsignedLong(header.getInt());
        int flags = header.getInt();
        long usualSegments = Integer.toUnsignedLong(header.getInt());
        float usualThickness = header.getFloat();
        header.getFloat(); // transparency: strands are drawn opaque
        float[] usualColour = {header.getFloat(), header.getFloat(), header.getFloat()};
        if (points > Limits.HAIR_POINTS) {
            throw new FileException(file, "header", "it has " + points + " points; the limit is " + Limits.HAIR_POINTS);
        } else if ((flags & POINTS) == 0 || strands == 0 || strands >= points) {
            throw new FileException(file, "header", "it holds no strands");
        }
        int[] pointCounts = pointCounts((int) strands, points, (flags & SEGMENTS) != 0, usualSegments);
        float[] positions = floats(3 * (int) points, "points");
        float[] widths = widths((int) points, (flags & THICKNESS) != 0, usualThickness);
        if ((flags & TRANSPARENCY) != 0) {
            bytes(Float.BYTES * (int) points, "transparencies");
        }
        float[] colours = (flags & COLOURS) == 0 ? null : floats(3 * (int) points, "colours");
        for (int at = 0; colours != null && at < colours.length; at++) {
            colours[at] = SourceMaterial.unit(colours[at]);
        }
        Rgb albedo = colours == null ? SourceMaterial.colour(usualColour) : Rgb.WHITE;
        return new ModelFile.Part(
                "hair",
                new Strands(positions, widths, colours, pointCounts),
                Maps.NONE,
                null,
                new SourceMaterial("", Kind.HAIR, albedo, false, ROUGHNESS, 1));
    }

    private int[] pointCounts(int strands, long points, boolean listed, long usualSegments) throws IOException {
        int[] counts = new int[strands];
        if (listed) {
            ByteBuffer segments = bytes(Short.BYTES * strands, "segment counts");
            Arrays.setAll(counts, strand -> Short.toUnsignedInt(segments.getShort()) + 1);
        } else {
            Arrays.fill(counts, (int) Math.min(usualSegments, points) + 1);
        }
        long sum = Arrays.stream(counts).asLongStream().sum();
        if (sum != points) {
            throw new FileException(file, "header", "it promises " + points + " points, but its strands need " + sum);
        }
        return counts;
    }

    private float[] widths(int points, boolean listed, float usual) throws IOException {
        if (!listed && !(usual > 0 && Float.isFinite(usual))) {
            throw new FileException(file, "header", "its strands' thickness is " + usual + "; it must be above 0");
        }
        float[] widths = listed ? floats(points, "thicknesses") : new float[points];
        for (int at = 0; at < points; at++) {
            widths[at] = listed ? Math.max(0, widths[at]) : usual;
        }
        return widths;
    }

    private float[] floats(int count, String what) throws IOException {
        long start = position;
        ByteBuffer bytes = bytes(Float.BYTES * count, what);
        float[] values = new float[count];
        bytes.asFloatBuffer().get(values);
        for (int at = 0; at < count; at++) {
            if (!Float.isFinite(values[at])) {
                throw new FileException(
                        file, "byte " + (start + (long) Float.BYTES * at), "one of its " + what + " is " + values[at]);
            }
        }
        return values;
    }

    private ByteBuffer bytes(int count, String what) throws IOException {
        byte[] bytes = in.readNBytes(count);
        position += bytes.length;
        if (bytes.length < count) {
            throw new FileException(file, "byte " + position, "the file is cut short in its " + what);
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
