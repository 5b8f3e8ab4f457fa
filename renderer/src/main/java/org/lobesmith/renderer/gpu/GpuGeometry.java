package org.lobesmith.renderer.gpu;

import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Buffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.VertexArray;
import org.lobesmith.renderer.scene.Geometry;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Strands;

/** Vertex buffers, and the choice of how much of them to draw. */
public abstract sealed class GpuGeometry extends Owner permits GpuMesh, GpuStrands {
    private final VertexArray vertices = own(new VertexArray());

    /**
     * The indices to draw.
     *
     * @param widening how much wider strands are drawn, to stand in for those left out
     */
    public record Selection(int firstIndex, int indexCount, float widening) {}

    /** What to upload. A mesh that no map lies on simplifies further, since its UVs may stretch. */
    record Source(Geometry geometry, boolean mapped) {}

    static GpuGeometry of(Source source) {
        return source.geometry instanceof Mesh mesh
                ? new GpuMesh(mesh, source.mapped)
                : new GpuStrands((Strands) source.geometry);
    }

    /** Chooses what to draw when a pixel is that wide in the geometry's own units, for one sample of a picture. */
    public abstract Selection select(float pixel, int sample);

    /** Chooses what to draw into a shadow map whose texels are that wide. */
    public Selection selectForShadow(float texel) {
        return select(texel, 0);
    }

    /** Whether its back faces are hidden from any eye outside it. */
    public abstract boolean solid();

    /** The largest radius of curvature of its shading, in its own units; 0 if it has only flat faces. */
    public abstract float gentlestRadius();

    public final VertexArray vertices() {
        return vertices;
    }

    final void add(Attribute attribute, float @Nullable [] values) {
        if (values != null) {
            vertices.perVertex(
                    attribute.location, attribute.components, own(new Buffer()).fill(values));
        }
    }

    final void setIndices(int[] indices) {
        vertices.indices(own(new Buffer()).fill(indices));
    }
}
