package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.GL_BACK;
import static org.lwjgl.opengl.GL41C.GL_CCW;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_CW;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL41C.GL_FRONT;
import static org.lwjgl.opengl.GL41C.GL_NONE;
import static org.lwjgl.opengl.GL41C.glCullFace;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFrontFace;
import static org.lwjgl.opengl.GL41C.glVertexAttrib2f;
import static org.lwjgl.opengl.GL41C.glVertexAttrib4f;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.lobesmith.renderer.gl.Buffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gpu.Attribute;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuGeometry;
import org.lobesmith.renderer.gpu.GpuGeometry.Selection;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.pass.Drawable.Style;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.Viewpoint;

/** Draws instances through {@code surface.vert}: culled, at the detail that their size needs, and batched. */
final class SurfaceDrawer extends Owner {
    /** Three rows of the transform; albedo and slot; the instance's index. */
    private static final int INSTANCE_VECTORS = 5;

    /** What the instances of one draw call share. */
    private record Batch(int styleIndex, Selection selection, boolean hideBacks) {}

    private final StreamBuffer instances = own(new StreamBuffer());

    /** Draws with depth writes, near to far so that hidden fragments are rejected early. */
    void drawOpaque(Shot shot, List<Drawable> all, Viewpoint from, Function<Set<Feature>, Program> programs) {
        Map<Batch, List<Drawable>> batches = new LinkedHashMap<>();
        // The far side decides, so that a ground plane comes after what stands on it.
        List<Drawable> visible = nearToFar(all, from, box -> box.farthestFrom(from.eye()));
        visible.forEach(drawable -> batches.computeIfAbsent(batchOf(shot, drawable, from), batch -> new ArrayList<>())
                .add(drawable));
        instances.begin(INSTANCE_VECTORS * visible.size());
        batches.values().forEach(members -> members.forEach(drawable -> putInstance(drawable, from.eye())));
        Buffer buffer = instances.upload();
        withDepthTest(() -> {
            int first = 0;
            for (Map.Entry<Batch, List<Drawable>> entry : batches.entrySet()) {
                Batch batch = entry.getKey();
                Style style = entry.getValue().get(0).style();
                prepare(programs.apply(style.features()), style, batch, from, buffer, first);
                draw(
                        style,
                        batch,
                        batch.hideBacks ? GL_BACK : GL_NONE,
                        entry.getValue().size());
                first += entry.getValue().size();
            }
        });
    }

    /** Draws without depth writes, far to near, and each instance's back before its front. */
    void drawSorted(Shot shot, List<Drawable> all, Function<Drawable, Program> programs) {
        Viewpoint from = shot.projection().viewpoint();
        List<Drawable> visible =
                nearToFar(all, from, box -> box.centre().minus(from.eye()).length());
        instances.begin(INSTANCE_VECTORS * visible.size());
        visible.forEach(drawable -> putInstance(drawable, from.eye()));
        Buffer buffer = instances.upload();
        glDepthMask(false);
        try {
            withDepthTest(() -> {
                for (int index = visible.size() - 1; index >= 0; index--) {
                    Drawable drawable = visible.get(index);
                    Batch batch = batchOf(shot, drawable, from);
                    prepare(programs.apply(drawable), drawable.style(), batch, from, buffer, index);
                    draw(drawable.style(), batch, GL_FRONT, 1);
                    draw(drawable.style(), batch, GL_BACK, 1);
                }
            });
        } finally {
            glDepthMask(true);
        }
    }

    /** Leaves out what the viewpoint cannot see. The GPU waits for this, so it sorts numbers rather than objects. */
    private static List<Drawable> nearToFar(List<Drawable> all, Viewpoint from, ToDoubleFunction<Box> distance) {
        FrustumIntersection frustum = new FrustumIntersection(from.toClip(), false);
        long[] keys = new long[all.size()];
        int count = 0;
        for (int index = 0; index < all.size(); index++) {
            Box box = all.get(index).bounds();
            if (isInside(box, frustum, from.eye())) {
                // Positive floats sort as their bits do.
                keys[count++] = (long) Float.floatToRawIntBits((float) distance.applyAsDouble(box)) << 32 | index;
            }
        }
        Arrays.sort(keys, 0, count);
        return Arrays.stream(keys, 0, count).mapToObj(key -> all.get((int) key)).toList();
    }

    private static boolean isInside(Box box, FrustumIntersection frustum, Vec3 eye) {
        Vec3 min = box.min().minus(eye);
        Vec3 max = box.max().minus(eye);
        return frustum.testAab(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    private static Batch batchOf(Shot shot, Drawable drawable, Viewpoint from) {
        GpuGeometry geometry = drawable.style().geometry();
        float distance = drawable.bounds().distanceTo(from.eye());
        // An eye inside a room, or a near plane that cuts a solid open, sees back faces.
        boolean hideBacks = geometry.solid()
                && !drawable.style().features().contains(Feature.HOLES)
                && (!from.perspective() || distance > from.near());
        float pixel = from.pixelMetresAt(distance) / drawable.item().scale();
        Selection selection = from.equals(shot.projection().viewpoint())
                ? geometry.select(pixel, shot.sample())
                : geometry.selectForShadow(pixel);
        return new Batch(drawable.styleIndex(), selection, hideBacks);
    }

    private void putInstance(Drawable drawable, Vec3 eye) {
        Item item = drawable.item();
        Matrix4fc m = item.matrix();
        instances
                .put(m.m00(), m.m10(), m.m20(), m.m30() - eye.x())
                .put(m.m01(), m.m11(), m.m21(), m.m31() - eye.y())
                .put(m.m02(), m.m12(), m.m22(), m.m32() - eye.z())
                .put(drawable.albedo(), item.instance().slot())
                .put(item.index(), item.mirrored() ? -1 : 1, item.scale(), 0);
    }

    private static void prepare(
            Program program, Style style, Batch batch, Viewpoint from, Buffer instanceData, int firstInstance) {
        program.set("uToClip", from.toClip());
        if (style.features().contains(Feature.DETAIL)) {
            style.maps().bind(program);
            program.set("uWidening", batch.selection.widening())
                    .set("uParallelView", from.perspective() ? Vec3.ZERO : from.forward());
            // What a mesh without these attributes reads.
            glVertexAttrib4f(Attribute.COLOUR.location, 1, 1, 1, 1);
            glVertexAttrib4f(Attribute.TANGENT.location, 0, 0, 0, 1);
            glVertexAttrib2f(Attribute.UV.location, 0, 0);
        }
        style.geometry()
                .vertices()
                .perInstance(Attribute.INSTANCE.location, INSTANCE_VECTORS, instanceData, firstInstance);
        // Drawing upside down reverses the winding, and a mirror reverses it again.
        glFrontFace(style.mirrored() ? GL_CCW : GL_CW);
    }

    private static void draw(Style style, Batch batch, int hiddenFace, int count) {
        if (hiddenFace != GL_NONE) {
            glEnable(GL_CULL_FACE);
            glCullFace(hiddenFace);
        }
        style.geometry().vertices().drawIndexed(batch.selection.firstIndex(), batch.selection.indexCount(), count);
        glDisable(GL_CULL_FACE);
    }

    private static void withDepthTest(Runnable draw) {
        glEnable(GL_DEPTH_TEST);
        try {
            draw.run();
        } finally {
            glDisable(GL_DEPTH_TEST);
        }
    }
}
