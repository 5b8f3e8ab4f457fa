package org.lobesmith.renderer.gpu;

import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.geometry.Curvature;
import org.lobesmith.renderer.geometry.DetailLevels;
import org.lobesmith.renderer.geometry.Tangents;
import org.lobesmith.renderer.geometry.Topology;
import org.lobesmith.renderer.scene.Mesh;

/** A mesh with its levels of detail. */
final class GpuMesh extends GpuGeometry {
    /** How far a level may stray, in pixels: in the moving picture, and in the samples that refine a resting one. */
    private static final float MOVING_ERROR = 0.75f;

    private static final float RESTING_ERROR = 0.12f;

    private final List<DetailLevels.Level> levels;
    private final boolean solid;
    private final float gentlestRadius;

    GpuMesh(Mesh mesh, boolean mapped) {
        float[] uvs = mesh.uvs();
        // Cutting the levels takes longest, so another core does the rest meanwhile.
        ForkJoinTask<float @Nullable []> tangents = ForkJoinTask.adapt(
                        () -> uvs == null ? null : Tangents.of(mesh, uvs))
                .fork();
        ForkJoinTask<Float> radius =
                ForkJoinTask.adapt(() -> Curvature.gentlestRadius(mesh)).fork();
        Topology topology = Topology.of(mesh);
        DetailLevels detail = DetailLevels.of(mesh, topology.triangles().array(), mapped);
        levels = detail.levels();
        solid = topology.solid();
        gentlestRadius = radius.join();
        add(Attribute.POSITION, mesh.positions());
        add(Attribute.NORMAL, mesh.normals());
        add(Attribute.TANGENT, tangents.join());
        add(Attribute.UV, uvs);
        add(Attribute.COLOUR, mesh.colours());
        setIndices(detail.indices().array());
    }

    @Override
    public Selection select(float pixel, int sample) {
        float allowed = pixel * (sample == 0 ? MOVING_ERROR : RESTING_ERROR);
        int chosen = 0;
        while (chosen + 1 < levels.size() && levels.get(chosen + 1).error() <= allowed) {
            chosen++;
        }
        return new Selection(levels.get(chosen).firstIndex(), levels.get(chosen).indexCount(), 1);
    }

    @Override
    public boolean solid() {
        return solid;
    }

    @Override
    public float gentlestRadius() {
        return gentlestRadius;
    }
}
