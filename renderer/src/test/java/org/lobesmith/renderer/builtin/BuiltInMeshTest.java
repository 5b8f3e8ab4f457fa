package org.lobesmith.renderer.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lobesmith.renderer.geometry.Topology;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Model;
import org.lobesmith.renderer.scene.Vec3;

class BuiltInMeshTest {
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PLANE", "HAIR"})
    void solidsAreClosedAndTheirNormalsFollowTheirFaces(BuiltInMesh builtIn) {
        for (Mesh mesh : meshes(builtIn)) {
            assertThat(Topology.of(mesh).solid()).isTrue();
            int[] indices = mesh.indices();
            float worst = 1;
            for (int at = 0; at < indices.length; at += 3) {
                Vec3 corner = Triangles.read(mesh.positions(), indices[at]);
                Vec3 face = Triangles.read(mesh.positions(), indices[at + 1])
                        .minus(corner)
                        .cross(Triangles.read(mesh.positions(), indices[at + 2]).minus(corner));
                if (face.length() > 0) {
                    worst = Math.min(worst, face.normalized().dot(Triangles.read(mesh.normals(), indices[at])));
                }
            }
            assertThat(worst).isPositive();
        }
    }

    /** A whole mesh can have a positive volume though a small piece of it, such as an ear, is inside out. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PLANE", "HAIR"})
    void everyPieceFacesOutwards(BuiltInMesh builtIn) {
        for (Mesh mesh : meshes(builtIn)) {
            int[] indices = mesh.indices();
            double volume = 0;
            int highest = 0;
            for (int at = 0; at < indices.length; at += 3) {
                volume += Triangles.read(mesh.positions(), indices[at])
                        .dot(Triangles.read(mesh.positions(), indices[at + 1])
                                .cross(Triangles.read(mesh.positions(), indices[at + 2])));
                highest = Math.max(highest, indices[at + 2]);
                boolean pieceEnds = at + 3 == indices.length || indices[at + 3] > highest;
                if (pieceEnds) {
                    assertThat(volume).isPositive();
                    volume = 0;
                }
            }
        }
    }

    @Test
    void theShaderBallStandsWhereTheSphereDoes() {
        Model ball = BuiltInMesh.SHADER_BALL.model();
        Box bounds = ball.bounds();
        assertThat(ball.parts()).extracting(Model.Part::name).containsExactly("shell", "core", "base");
        assertThat(bounds.max().y()).isCloseTo(1, within(0.01f));
        assertThat(bounds.min().y()).isEqualTo(-1.3f);
        assertThat(bounds.size().x()).isCloseTo(2, within(0.02f));
    }

    private static List<Mesh> meshes(BuiltInMesh builtIn) {
        return builtIn.model().parts().stream()
                .map(part -> (Mesh) part.geometry())
                .toList();
    }
}
