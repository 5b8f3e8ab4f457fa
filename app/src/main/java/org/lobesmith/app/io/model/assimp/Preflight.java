package org.lobesmith.app.io.model.assimp;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lobesmith.app.io.Limits;

/** Refuses, from a file's two ends, what Assimp would read in part without a word or would allocate too much for. */
final class Preflight {
    private static final int GLANCE = 8192;
    private static final Pattern MAYA = Pattern.compile("(?s)ApplicationName.{1,60}Maya");
    private static final int STL_HEADER_BYTES = 84;
    private static final int STL_TRIANGLE_BYTES = 50;
    private static final Pattern PLY_ELEMENT =
            Pattern.compile("(?ms)^element\\s+(\\w+)\\s+(\\d{1,18})(.*?)(?=^element|\\z)");
    private static final Pattern PLY_PROPERTY =
            Pattern.compile("(?m)^property\\s+(?:list\\s+(\\w+)\\s+)?(\\w+)\\s+(\\w+)");

    /** What Assimp does not tell about a file. */
    enum Trait {
        /** Draco compression, which it reads only sometimes. */
        DRACO,
        /** Skin weights that it would take for floats. */
        INTEGER_WEIGHTS,
        /** An FBX file whose opacity maps are white where they are clear. */
        FROM_MAYA
    }

    private Preflight() {}

    static Set<Trait> check(Format format, ByteBuffer file) {
        String head = text(file, 0, Math.min(GLANCE, file.limit()));
        String tail = text(file, Math.max(0, file.limit() - GLANCE), file.limit());
        if (head.startsWith("version https://git-lfs")) {
            throw new Refusal("this is a Git LFS pointer, not the model; run git lfs pull");
        }
        switch (format) {
            case GLTF -> {
                return GltfHeader.check(file);
            }
            case OBJ -> checkObj(file, tail);
            case STL -> checkStl(file, head, tail);
            case PLY -> checkPly(file, head);
            case FBX -> checkFbx(file, head, tail);
        }
        return format == Format.FBX && MAYA.matcher(head).find() ? Set.of(Trait.FROM_MAYA) : Set.of();
    }

    static Refusal cutShort(ByteBuffer file, String evidence) {
        return new Refusal("byte " + file.limit() + ": the file is cut short: " + evidence);
    }

    static Refusal tooManyTriangles(long count) {
        return new Refusal(
                "the model has " + count + " triangles; the limit is " + Limits.TRIANGLES + ", so decimate it");
    }

    /** OBJ has no end mark, so only a broken last line gives a cut away. */
    private static void checkObj(ByteBuffer file, String tail) {
        String[] words = tail.substring(Math.max(tail.lastIndexOf('\n'), tail.lastIndexOf('\r')) + 1)
                .replaceFirst("#.*", "")
                .strip()
                .split("\\s+", -1);
        long shapes = Arrays.stream(words, 1, words.length)
                .map(corner -> corner.replaceAll("-?\\d+", "0"))
                .distinct()
                .count();
        if (words[0].matches("v[tn]?") || (words[0].equals("f") && (words.length < 4 || shapes > 1))) {
            throw cutShort(file, "its last line is unfinished");
        }
    }

    private static void checkStl(ByteBuffer file, String head, String tail) {
        boolean isText = head.stripLeading().regionMatches(true, 0, "solid", 0, 5) && head.indexOf('\0') < 0;
        if (isText && !tail.toLowerCase(Locale.ROOT).contains("endsolid")) {
            throw cutShort(file, "\"endsolid\" is missing");
        } else if (!isText && file.limit() >= STL_HEADER_BYTES) {
            long count = Integer.toUnsignedLong(
                    file.slice().order(ByteOrder.LITTLE_ENDIAN).getInt(STL_HEADER_BYTES - Integer.BYTES));
            if (STL_HEADER_BYTES + count * STL_TRIANGLE_BYTES > file.limit()) {
                throw cutShort(file, "its header promises " + count + " triangles");
            } else if (count > Limits.TRIANGLES) {
                throw tooManyTriangles(count);
            }
        }
    }

    private static void checkPly(ByteBuffer file, String head) {
        int headerEnd = head.indexOf("end_header");
        if (headerEnd < 0 && file.limit() <= GLANCE && head.regionMatches(true, 0, "ply", 0, 3)) {
            throw cutShort(file, "\"end_header\" is missing");
        }
        long rows = 0;
        long leastBytes = (long) headerEnd + "end_header\n".length();
        for (Matcher element = PLY_ELEMENT.matcher(head.substring(0, Math.max(0, headerEnd))); element.find(); ) {
            long count = Long.parseLong(element.group(2));
            long triangles = element.group(1).equals("face") ? count : count / 3;
            if (triangles > Limits.TRIANGLES) {
                throw tooManyTriangles(triangles);
            }
            rows += count;
            leastBytes += count * leastRowBytes(element.group(3));
        }
        if (headerEnd >= 0 && head.contains("format ascii") && lines(file, headerEnd) <= rows) {
            throw cutShort(file, "its header promises " + rows + " rows");
        } else if (headerEnd >= 0 && head.contains("format binary") && leastBytes > file.limit()) {
            throw cutShort(file, "its header promises at least " + leastBytes + " bytes");
        }
    }

    /** The size of a binary PLY row, if its face is a triangle and its other lists are empty. */
    private static int leastRowBytes(String properties) {
        int bytes = 0;
        for (Matcher property = PLY_PROPERTY.matcher(properties); property.find(); ) {
            int items = property.group(3).startsWith("vertex_ind") ? 3 : 0;
            bytes += property.group(1) == null
                    ? plyBytes(property.group(2))
                    : plyBytes(property.group(1)) + items * plyBytes(property.group(2));
        }
        return bytes;
    }

    private static int plyBytes(String type) {
        return switch (type) {
            case "short", "ushort", "int16", "uint16" -> 2;
            case "int", "uint", "float", "int32", "uint32", "float32" -> 4;
            case "double", "float64" -> 8;
            default -> 1;
        };
    }

    private static void checkFbx(ByteBuffer file, String head, String tail) {
        boolean isText = !head.startsWith("Kaydara") && head.contains("FBXHeaderExtension");
        if (isText && !tail.replaceAll("(?m)^\\s*;.*$", "").strip().endsWith("}")) {
            throw cutShort(file, "its last block is not closed");
        }
    }

    /** Counts the lines that hold something. */
    private static long lines(ByteBuffer file, int from) {
        long lines = 0;
        boolean blank = true;
        for (int at = from; at < file.limit(); at++) {
            byte next = file.get(at);
            lines += blank && next > ' ' ? 1 : 0;
            blank = next == '\n' || next == '\r' || (blank && next <= ' ');
        }
        return lines;
    }

    private static String text(ByteBuffer file, int from, int to) {
        return StandardCharsets.ISO_8859_1.decode(file.slice(from, to - from)).toString();
    }
}
