package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Framebuffer.Slice;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.Projection;

/** Draws every surface, transparent ones too, with what the pixel inspector and painting on a model need to know. */
final class SurveyPass {
    private SurveyPass() {}

    static Survey draw(Device device, Shot shot) {
        try (SurfaceDrawer drawer = new SurfaceDrawer();
                Framebuffer framebuffer = new Framebuffer();
                Texture identity = Texture.flat(Format.RGBA32F).resize(shot.width(), shot.height());
                Texture appearance = Texture.flat(Format.RGBA32F).resize(shot.width(), shot.height());
                Texture facing = Texture.flat(Format.RGBA32F).resize(shot.width(), shot.height());
                Texture depth = Texture.flat(Format.DEPTH24).resize(shot.width(), shot.height())) {
            framebuffer
                    .drawTo(List.of(Slice.of(identity), Slice.of(appearance), Slice.of(facing)), depth)
                    .clearColours()
                    .clearDepth();
            List<Drawable> all = Stream.concat(shot.opaque().stream(), shot.transparent().stream())
                    .toList();
            drawer.drawOpaque(
                    shot,
                    all,
                    shot.projection().viewpoint(),
                    features -> shot.bind(device.use("surface", "survey", features)));
            return new Readback(shot.projection(), identity.readFloats(), appearance.readFloats(), facing.readFloats());
        }
    }

    /** The outputs of {@code survey.frag}. */
    private static final class Readback implements Survey {
        private final Projection projection;
        private final float[] identity;
        private final float[] appearance;
        private final float[] facing;

        Readback(Projection projection, float[] identity, float[] appearance, float[] facing) {
            this.projection = projection;
            this.identity = identity;
            this.appearance = appearance;
            this.facing = facing;
        }

        @Override
        public int width() {
            return projection.region().width();
        }

        @Override
        public int height() {
            return projection.region().height();
        }

        @Override
        public int slotAt(int x, int y) {
            boolean inside = x >= 0 && y >= 0 && x < width() && y < height();
            return inside ? (int) identity[4 * (y * width() + x)] - 1 : -1;
        }

        @Override
        public Optional<SurfacePoint> at(int x, int y) {
            int slot = slotAt(x, y);
            if (slot < 0) {
                return Optional.empty();
            }
            int at = 4 * (y * width() + x);
            Optional<SurfacePoint.DiscPoint> point = Optional.of(
                            new SurfacePoint.DiscPoint(identity[at + 2], identity[at + 3]))
                    .filter(found -> Math.abs(found.x()) <= 1);
            int instance = (int) identity[at + 1];
            float depth = appearance[at + 3];
            return Optional.of(new SurfacePoint(
                    instance,
                    slot,
                    projection.positionAt(x, y, depth),
                    new Vec3(facing[at], facing[at + 1], facing[at + 2]),
                    new Rgb(appearance[at], appearance[at + 1], appearance[at + 2]),
                    facing[at + 3],
                    point));
        }
    }
}
