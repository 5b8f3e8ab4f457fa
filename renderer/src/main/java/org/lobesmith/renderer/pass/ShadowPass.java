package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.glViewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gl.UniformBlock;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuLights.ViewRange;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.ShadowAtlas;
import org.lobesmith.renderer.view.ShadowAtlas.Tile;
import org.lobesmith.renderer.view.ShadowViews;
import org.lobesmith.renderer.view.ShadowViews.Aim;
import org.lobesmith.renderer.view.Viewpoint;

/** Draws the opaque instances' depth from each shadowed light into one atlas, and keeps it while nothing moves. */
final class ShadowPass extends Pass {
    private static final int LARGEST_MAP = 2048;
    private static final int THUMBNAIL_MAP = 512;
    private static final int THUMBNAIL_PIXELS = 160;

    /** The vec4s of one view in {@code shadows.glsl}. */
    private static final int VIEW_VECTORS = 6;

    /** An atlas is the largest thing that a picture needs, so all the pictures of a device take turns with one. */
    private static final class SharedAtlas extends Owner {
        final Texture depth = own(Texture.flat(Format.DEPTH24));
        final Framebuffer framebuffer = own(new Framebuffer());
        final Memo<List<?>, ShadowAtlas> drawn = new Memo<>();
    }

    private final SharedAtlas forThumbnails = device.shared("thumbnail shadows", SharedAtlas.class, SharedAtlas::new);
    private final SharedAtlas forPictures = device.shared("shadows", SharedAtlas.class, SharedAtlas::new);
    private final SurfaceDrawer drawer = own(new SurfaceDrawer());

    private final StreamBuffer views = own(new StreamBuffer());

    ShadowPass(Device device) {
        super("shadows", device);
    }

    @Override
    boolean isNeeded(Shot shot) {
        return shot.has(Feature.SHADOWS);
    }

    @Override
    Shadows draw(Shot shot, Outputs earlier) {
        Frame frame = shot.frame();
        List<Box> boxes = shot.opaque().stream().map(Drawable::bounds).toList();
        List<Drawable> casters = casters(shot, boxes);
        ShadowViews planner = new ShadowViews(
                casters.stream().map(Drawable::bounds).toList(),
                boxes.stream().reduce(Box::union).orElseThrow(),
                frame.camera(),
                frame.aspect());
        List<Aim> aims = new ArrayList<>();
        List<ViewRange> ranges = new ArrayList<>();
        for (Light light : shot.lights().shaped()) {
            List<Aim> own = light.shadows() ? planner.of(light) : List.of();
            ranges.add(new ViewRange(aims.size(), own.size()));
            aims.addAll(own);
        }
        boolean thumbnail = Math.max(frame.width(), frame.height()) <= THUMBNAIL_PIXELS;
        SharedAtlas shared = thumbnail ? forThumbnails : forPictures;
        List<?> casting = casters.stream()
                .map(caster -> List.of(caster.item(), casting(caster.item(), shot)))
                .toList();
        ShadowAtlas atlas = shared.drawn.get(
                List.of(aims, casting),
                () -> drawAtlas(
                        shot, casters, ShadowAtlas.pack(aims, thumbnail ? THUMBNAIL_MAP : LARGEST_MAP), shared));
        uploadViews(atlas, shot.projection().viewpoint().eye());
        return new Shadows(shared.depth, ranges);
    }

    @Override
    void forget() {
        forThumbnails.drawn.forget();
        forPictures.drawn.forget();
    }

    /** Leaving out a floor saves filling every map with it, and lets the maps close in on what stands there. */
    private static List<Drawable> casters(Shot shot, List<Box> boxes) {
        List<Drawable> standing = shot.opaque().stream()
                .filter(drawable -> !ShadowViews.isFloor(
                        drawable.bounds(), boxes, shot.lights().shaped()))
                .toList();
        return standing.isEmpty() ? shot.opaque() : standing;
    }

    /** Which of an instance's slots cast shadows. */
    private static List<Boolean> casting(Item item, Shot shot) {
        return item.instance().slots().stream()
                .map(slot -> shot.materials().surface(slot).kind() != Kind.TRANSPARENT)
                .toList();
    }

    private ShadowAtlas drawAtlas(Shot shot, List<Drawable> casters, ShadowAtlas atlas, SharedAtlas target) {
        target.framebuffer
                .drawTo(List.of(), target.depth.resize(atlas.width(), atlas.height()))
                .clearDepth();
        for (Tile tile : atlas.tiles()) {
            glViewport(tile.x(), tile.y(), tile.size(), tile.size());
            drawer.drawOpaque(shot, casters, tile.viewpoint(), features -> {
                Set<Feature> needed = Feature.among(features, Feature.HOLES, Feature.STRANDS);
                Feature.DETAIL.addTo(needed, !needed.isEmpty());
                return shot.bind(device.use("surface", "shadow", needed));
            });
        }
        return atlas;
    }

    private void uploadViews(ShadowAtlas atlas, Vec3 cameraEye) {
        views.begin(VIEW_VECTORS * ShadowAtlas.MAX_VIEWS);
        for (Tile tile : atlas.tiles()) {
            Viewpoint view = tile.viewpoint();
            float metresPerStored = (view.far() - view.near()) / (view.perspective() ? view.near() * view.far() : 1);
            views.put(new Matrix4f(view.toClip())
                            .translate(cameraEye.minus(view.eye()).toJoml()))
                    .put(tile.x() + tile.size() / 2f, tile.y() + tile.size() / 2f, tile.size() / 2f, view.pixelMetres())
                    .put(metresPerStored, view.perspective() ? 1 : 0, 0, 0);
        }
        views.uploadAs(UniformBlock.SHADOW_VIEWS);
    }
}
