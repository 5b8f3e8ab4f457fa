package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.scene.Transform;

/**
 * A mesh in the scene.
 *
 * @param name the artist's label, or empty to go by the mesh's name
 * @param slot the slot of every part that has none of its own
 * @param sizeMetres the real length of the mesh's longest side, before the transform; null trusts the file's units
 * @param parts the settings of single parts, by part name
 */
@RecordBuilder
public record SceneObject(
        String name,
        MeshSource mesh,
        int slot,
        Transform transform,
        @Nullable Float sizeMetres,
        boolean visible,
        Map<String, PartSetup> parts)
        implements SceneObjectBuilder.With {

    /** Stands, in {@code parts}, for every part that has no settings of its own. */
    public static final String OTHER_PARTS = "*";

    public SceneObject {
        parts = Collections.unmodifiableSortedMap(new TreeMap<>(parts));
    }

    public static SceneObject of(MeshSource mesh, int slot) {
        return new SceneObject("", mesh, slot, Transform.IDENTITY, null, true, Map.of());
    }

    public PartSetup part(String name) {
        return parts.getOrDefault(name, otherParts());
    }

    /** Sets one part's settings, and keeps no entry for those that it would have anyway. */
    public SceneObject withPart(String name, PartSetup part) {
        Map<String, PartSetup> changed = new HashMap<>(parts);
        changed.put(name, part);
        changed.remove(name, name.equals(OTHER_PARTS) ? PartSetup.NONE : otherParts());
        return withParts(changed);
    }

    private PartSetup otherParts() {
        return parts.getOrDefault(OTHER_PARTS, PartSetup.NONE);
    }
}
