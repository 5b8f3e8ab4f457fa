package org.lobesmith.app.io;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A file is bad, missing or cannot be written. The message is for the user: "file: place: cause". */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    public FileException(Path file, String reason) {
        this(file.toString(), reason);
    }

    /** For a fault at a place such as "line 12". */
    public FileException(Path file, String place, String reason) {
        this(file, place + ": " + reason);
    }

    /** For input that has a name but no path, such as the clipboard or a texture inside a model. */
    public FileException(String source, String reason) {
        super(source + ": " + reason);
        this.reason = reason;
    }

    public static FileException reading(Path file, IOException cause) {
        return new FileException(file, describe(cause)).causedBy(cause);
    }

    public static FileException writing(Path file, IOException cause) {
        return new FileException(file, "not written: " + describe(cause)).causedBy(cause);
    }

    public static FileException tooLargeForMemory(Path file, OutOfMemoryError cause) {
        return new FileException(file, "there is too little memory to load it").causedBy(cause);
    }

    /** The message without the file's name. */
    public String reason() {
        return reason;
    }

    public FileException causedBy(Throwable cause) {
        initCause(cause);
        return this;
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + " is in the way";
        } else if (failure instanceof CharacterCodingException) {
            return "the text is not UTF-8; save it again with UTF-8 encoding";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
