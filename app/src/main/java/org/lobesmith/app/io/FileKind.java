package org.lobesmith.app.io;

import java.nio.file.Path;
import java.util.List;

/** The files that Lobesmith reads, by extension, for file choosers and drops. An HDR picture is of two kinds. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
public enum FileKind {
    PROJECT("lobesmith"),
    MODEL("gltf", "glb", "obj", "fbx", "ply", "stl", "hair"),
    IMAGE("png", "jpg", "jpeg", "tga", "bmp", "exr", "hdr"),
    ENVIRONMENT("hdr", "exr");

    private final List<String> extensions;

    FileKind(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** In lower case, without dots. */
    public List<String> extensions() {
        return extensions;
    }

    public boolean matches(Path file) {
        return extensions.contains(InputFiles.extension(file));
    }
}
