package org.lobesmith.app.io.model.assimp;

import java.nio.file.Path;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;

/** The model formats, whose conventions Assimp passes on unchanged. */
enum Format {
    GLTF,
    OBJ,
    FBX,
    PLY,
    STL;

    static Format of(Path file) {
        String extension = InputFiles.extension(file);
        return Keywords.find(Format.class, extension.equals("glb") ? "gltf" : extension)
                .orElseThrow(() -> new Refusal("not a glTF, GLB, OBJ, FBX, PLY or STL model; export it as GLB"));
    }

    /** The fold at which made-up normals stay hard. STL is mostly from CAD, where a 45 degree chamfer is meant. */
    float creaseDegrees() {
        return this == STL ? 40 : 59;
    }
}
