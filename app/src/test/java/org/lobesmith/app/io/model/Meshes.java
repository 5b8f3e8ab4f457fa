package org.lobesmith.app.io.model;

import java.nio.file.Path;
import org.joml.Vector3f;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.scene.Mesh;

/** Looks into loaded models. */
final class Meshes {
    private Meshes() {}

    static ModelFile read(Path file) {
        return ModelFile.read(file, Progress.IGNORED);
    }

    static ModelFile.Part part(ModelFile model, String name) {
        return model.parts().stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Mesh mesh(ModelFile model, String name) {
        return (Mesh) part(model, name).geometry();
    }

    /** A triangle's normal by its winding, as long as its area. */
    static Vector3f area(Mesh mesh, int triangle) {
        Vector3f first = corner(mesh, mesh.positions(), 3 * triangle);
        return corner(mesh, mesh.positions(), 3 * triangle + 1)
                .sub(first)
                .cross(corner(mesh, mesh.positions(), 3 * triangle + 2).sub(first))
                .div(2);
    }

    static Vector3f corner(Mesh mesh, float[] attribute, int corner) {
        int at = 3 * mesh.indices()[corner];
        return new Vector3f(attribute[at], attribute[at + 1], attribute[at + 2]);
    }
}
