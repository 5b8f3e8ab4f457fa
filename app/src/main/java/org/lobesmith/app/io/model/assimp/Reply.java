package org.lobesmith.app.io.model.assimp;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.scene.Wrap;

/** What the child process sends: any number of {@link Reached}, then {@link Refused} or {@link Loaded}. */
@SuppressWarnings("ArrayRecordComponent") // these only cross the pipe, and are never compared
public sealed interface Reply extends Serializable {
    /** The share of the work that is done. */
    record Reached(double share) implements Reply {}

    /** Why the model cannot be read. */
    record Refused(String reason) implements Reply {}

    /**
     * The model.
     *
     * @param companions the other files that it was read from, texture files included
     * @param absent where companions were looked for in vain
     */
    record Loaded(List<Part> parts, List<String> companions, List<String> absent, List<String> notices)
            implements Reply {}

    /** All the triangles of one material, in metres with +Y up. */
    record Part(String name, Triangles triangles, Material material) implements Serializable {}

    /**
     * A material in glTF's terms.
     *
     * @param name empty if the file gives none
     * @param albedo linear RGB
     * @param blended whether it is seen through
     */
    record Material(
            String name,
            float[] albedo,
            float metallic,
            float roughness,
            float opacity,
            boolean blended,
            float alphaCutoff,
            Map<Role, TextureUse> textures)
            implements Serializable {}

    /** What a texture is for. */
    enum Role {
        ALBEDO,
        OPACITY,
        /** Maya's opposite of opacity. */
        TRANSPARENCY,
        NORMAL,
        /** Heights or normals: OBJ and FBX exporters put either here. */
        BUMP,
        ROUGHNESS,
        METALLIC,
        OCCLUSION
    }

    /** A picture inside the model, or else the path of its file as {@code name}. */
    record Picture(String name, byte @Nullable [] embedded) implements Serializable {}

    /** A picture in a role, with the material's factor on it. */
    record TextureUse(Picture picture, float strength, Wrap wrapU, Wrap wrapV) implements Serializable {}
}
