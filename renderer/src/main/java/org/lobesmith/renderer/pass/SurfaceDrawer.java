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
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Buffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gpu.Attribute;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuGeometry;
import org.lobesmith.renderer.gpu.GpuGeometry.Selection;
import org.lobesmith.renderer.gpu.GpuMap;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.gpu.GpuScene.Textures;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.SlotMap;
import org.lobesmith.renderer.scene.Strands;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.Viewpoint;

/** Draws instances through {@code surface.vert}: culled, at the detail that their size needs, and batched. */
final class SurfaceDrawer extends Owner {
    /** Three rows of the transform; albedo and slot; the instance's index. */
    private static final int INSTANCE_VECTORS = 5;

    private record Batch(
            GpuGeometry geometry,
            Selection selection,
            Textures textures,
            boolean mirrored,
            boolean hideBacks,
            Set<Feature> features) {}

    private final StreamBuffer instances = own(new StreamBuffer());

    static Set<Kind> kinds(Item item, GpuMaterials materials) {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        item.instance()
                .slots()
                .forEach(slot -> kinds.add(materials.surface(slot).kind()));
        return kinds;
    }

    /** Whether it needs more than a normal and one albedo. */
    static boolean isDetailed(Item item, GpuMaterials materials) {
        Instance instance = item.instance();
        Surface surface = materials.surface(instance.slot());
        return !instance.maps().equals(Maps.NONE)
                || !(instance.geometry() instanceof Mesh mesh && mesh.colours() == null)
                || surface.orientation() != Orientation.UPRIGHT
                || surface.kind() == Kind.HAIR;
    }

    /** Draws with depth writes, near to far so that hidden fragments are rejected early. */
    void drawOpaque(Shot shot, List<Item> items, Viewpoint from, Function<Set<Feature>, Program> programs) {
        Map<Batch, List<Item>> batches = new LinkedHashMap<>();
        // The far side decides, so that a ground plane comes after what stands on it.
        for (Item item : visible(
                items, from, item -> distance(item, from) + item.bounds().radius())) {
            batches.computeIfAbsent(batchOf(shot, item, from), batch -> new ArrayList<>())
                    .add(item);
        }
        Buffer buffer =
                upload(shot, batches.values().stream().flatMap(List::stream).toList(), from);
        withDepthTest(() -> {
            int first = 0;
            for (Map.Entry<Batch, List<Item>> entry : batches.entrySet()) {
                Batch batch = entry.getKey();
                prepare(programs.apply(batch.features), batch, from, buffer, first);
                draw(
                        batch,
                        batch.hideBacks ? GL_BACK : GL_NONE,
                        entry.getValue().size());
                first += entry.getValue().size();
            }
        });
    }

    /** Draws without depth writes, far to near, and each instance's back before its front. */
    void drawSorted(Shot shot, List<Item> items, BiFunction<Item, Set<Feature>, Program> programs) {
        Viewpoint from = shot.projection().viewpoint();
        List<Item> sorted = visible(items, from, item -> -distance(item, from));
        Buffer buffer = upload(shot, sorted, from);
        glDepthMask(false);
        try {
            withDepthTest(() -> {
                for (int index = 0; index < sorted.size(); index++) {
                    Batch batch = batchOf(shot, sorted.get(index), from);
                    prepare(programs.apply(sorted.get(index), batch.features), batch, from, buffer, index);
                    draw(batch, GL_FRONT, 1);
                    draw(batch, GL_BACK, 1);
                }
            });
        } finally {
            glDepthMask(true);
        }
    }

    private static float distance(Item item, Viewpoint from) {
        return item.bounds().centre().minus(from.eye()).length();
    }

    private static List<Item> visible(List<Item> items, Viewpoint from, ToDoubleFunction<Item> order) {
        FrustumIntersection frustum = new FrustumIntersection(from.toClip(), false);
        record Ranked(Item item, double rank) {}
        return items.stream()
                .filter(item -> frustum.testAab(
                        item.bounds().min().minus(from.eye()).toJoml(),
                        item.bounds().max().minus(from.eye()).toJoml()))
                .map(item -> new Ranked(item, order.applyAsDouble(item)))
                .sorted(Comparator.comparingDouble(Ranked::rank))
                .map(Ranked::item)
                .toList();
    }

    private static Batch batchOf(Shot shot, Item item, Viewpoint from) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        if (isDetailed(item, shot.materials())) {
            Set<Kind> kinds = kinds(item, shot.materials());
            features.add(Feature.DETAIL);
            Feature.STRANDS.addTo(features, item.instance().geometry() instanceof Strands);
            Feature.HAIR.addTo(features, kinds.contains(Kind.HAIR));
            Feature.HOLES.addTo(
                    features,
                    item.instance().maps().alphaCutoff() > 0 || (kinds.contains(Kind.TRANSPARENT) && kinds.size() > 1));
        }
        // An eye inside a room, or a near plane that cuts a solid open, sees back faces.
        boolean hideBacks = item.geometry().solid()
                && !features.contains(Feature.HOLES)
                && (!from.perspective() || item.bounds().distanceTo(from.eye()) > from.near());
        float pixel = from.pixelMetresAt(item.bounds()) / item.scale();
        Selection selection = from.equals(shot.projection().viewpoint())
                ? item.geometry().select(pixel, shot.sample())
                : item.geometry().selectForShadow(pixel);
        return new Batch(item.geometry(), selection, item.textures(), item.mirrored(), hideBacks, features);
    }

    private Buffer upload(Shot shot, List<Item> items, Viewpoint from) {
        instances.begin(INSTANCE_VECTORS * items.size());
        for (Item item : items) {
            Matrix4fc m = item.matrix();
            instances
                    .put(m.m00(), m.m10(), m.m20(), m.m30() - from.eye().x())
                    .put(m.m01(), m.m11(), m.m21(), m.m31() - from.eye().y())
                    .put(m.m02(), m.m12(), m.m22(), m.m32() - from.eye().z())
                    .put(
                            shot.materials().surface(item.instance().slot()).albedo(),
                            item.instance().slot())
                    .put(item.index(), item.mirrored() ? -1 : 1, item.scale(), 0);
        }
        return instances.upload();
    }

    private static void prepare(Program program, Batch batch, Viewpoint from, Buffer instanceData, int firstInstance) {
        program.set("uToClip", from.toClip());
        if (batch.features.contains(Feature.DETAIL)) {
            Textures textures = batch.textures;
            bind(program, "AlbedoMap", textures.albedo(), textures.source());
            bind(program, "NormalMap", textures.normal(), textures.source());
            bind(program, "RoughnessMap", textures.roughness(), textures.source());
            bind(program, "OcclusionMap", textures.occlusion(), textures.source());
            bind(program, "RegionMap", textures.regions(), textures.source());
            SlotMap slots = textures.source().slots();
            if (slots != null) {
                program.set(
                        "uRegionSlots",
                        slots.slots().stream().mapToInt(Integer::intValue).toArray());
            }
            GpuMap roughness = textures.roughness();
            program.set("uMeanRoughness", roughness == null ? 0 : roughness.meanGreen())
                    .set("uAlphaCutoff", textures.source().alphaCutoff())
                    .set("uWidening", batch.selection.widening())
                    .set("uParallelView", from.perspective() ? Vec3.ZERO : from.forward());
            // What a mesh without these attributes reads.
            glVertexAttrib4f(Attribute.COLOUR.location, 1, 1, 1, 1);
            glVertexAttrib4f(Attribute.TANGENT.location, 0, 0, 0, 1);
            glVertexAttrib2f(Attribute.UV.location, 0, 0);
        }
        batch.geometry
                .vertices()
                .perInstance(Attribute.INSTANCE.location, INSTANCE_VECTORS, instanceData, firstInstance);
        // Drawing upside down reverses the winding, and a mirror reverses it again.
        glFrontFace(batch.mirrored ? GL_CCW : GL_CW);
    }

    private static void bind(Program program, String name, @Nullable GpuMap map, Maps maps) {
        // Parts that share an image may wrap it differently.
        program.set("u" + name, map == null ? null : map.texture().wrapped(maps.wrapU(), maps.wrapV()))
                .set("uHas" + name, map != null);
    }

    private static void draw(Batch batch, int hiddenFace, int count) {
        if (hiddenFace != GL_NONE) {
            glEnable(GL_CULL_FACE);
            glCullFace(hiddenFace);
        }
        batch.geometry.vertices().drawIndexed(batch.selection.firstIndex(), batch.selection.indexCount(), count);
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
