package org.lobesmith.app.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;

/** Opens input files, refusing an oversized one before reading any of it. */
public final class InputFiles {
    private InputFiles() {}

    public static byte[] read(Path file, long maxBytes) {
        checkSize(file, maxBytes);
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
    }

    /** Returns the size of a file that exists, is not empty and is within the limit. */
    public static long checkSize(Path file, long maxBytes) {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
        long size = attributes.size();
        if (!attributes.isRegularFile()) {
            throw new FileException(file, attributes.isDirectory() ? "a folder, not a file" : "not an ordinary file");
        } else if (size == 0) {
            throw new FileException(file, "the file is empty");
        } else if (size > maxBytes) {
            long megabytes = (size + Limits.MEGABYTE - 1) / Limits.MEGABYTE;
            throw new FileException(
                    file, "the file is " + megabytes + " MB; the limit is " + maxBytes / Limits.MEGABYTE + " MB");
        }
        return size;
    }

    /** The file's extension in lower case without its dot, or "" if it has none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    /** The absolute folder that holds a file. */
    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        return parent == null ? absolute : parent;
    }
}
