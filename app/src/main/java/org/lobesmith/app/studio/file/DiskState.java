package org.lobesmith.app.studio.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.lobesmith.app.io.Limits;

/** What a project's file held when the editor last read or wrote it. Content decides, as git rewrites file times. */
record DiskState(Path file, String digest) {
    private static final String UNREADABLE = "";

    static DiskState read(Path file) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            if (!Files.isRegularFile(file) || Files.size(file) > Limits.PROJECT_BYTES) {
                return new DiskState(file, UNREADABLE);
            }
            try (InputStream in = new DigestInputStream(Files.newInputStream(file), sha)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
            return new DiskState(file, HexFormat.of().formatHex(sha.digest()));
        } catch (IOException unreadable) {
            return new DiskState(file, UNREADABLE);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether a save would destroy someone else's change. A file that has gone holds none. */
    boolean changedSince() {
        return Files.exists(file) && !read(file).equals(this);
    }
}
