package org.lobesmith.app.io;

import java.net.URISyntaxException;
import java.nio.file.Path;

/**
 * The build unpacks LWJGL's libraries beside the jar. LWJGL would otherwise unpack them into a shared temporary folder,
 * where commands that start together load each other's half-written files and crash.
 */
public final class NativeLibraries {
    private NativeLibraries() {}

    /** Call this before anything uses LWJGL. */
    public static void locate() {
        try {
            Path jar = Path.of(NativeLibraries.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            System.setProperty(
                    "org.lwjgl.librarypath",
                    jar.resolveSibling("lib").resolve("natives").toString());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
