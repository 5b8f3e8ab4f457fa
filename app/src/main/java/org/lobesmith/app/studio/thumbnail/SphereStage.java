package org.lobesmith.app.studio.thumbnail;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** The scene in which every material sits for its thumbnail. */
final class SphereStage {
    static final DirectionalLight KEY_LIGHT =
            DirectionalLight.of(new Vec3(0.45f, -0.5f, -0.8f), Rgb.WHITE, 2.4f).withShadows(false);

    /** The sphere's radius, where the picture's half width is 1. */
    static final float RADIUS = 0.96f;

    /** The size of a marble, at which the scattering of skin shows. */
    private static final float METRES = 0.012f;

    /** In radii. */
    private static final float DISTANCE = 8;

    private static final Camera CAMERA = new Camera(new Vec3(0, 0, DISTANCE * METRES), Vec3.ZERO, (float)
            Math.toDegrees(2 * Math.atan(Math.tan(Math.asin(1 / DISTANCE)) / RADIUS)));

    /** A lone convex sphere casts no shadow on itself and has no creases. */
    private static final Look LOOK =
            Look.DEFAULT.withEffects(Set.of(Effect.ENVIRONMENT, Effect.SKIN, Effect.HAIR, Effect.TRANSPARENTS));

    /** Dim, so that the key light draws the lobe's shape clearly. */
    private static final Rgb STUDIO_LEVEL = Rgb.grey(0.7f);

    /** Streaks along v, without which a sphere of hair passes for plastic. */
    private static final Maps STRANDS = Maps.NONE.withAlbedo(streaks());

    private SphereStage() {}

    static Frame frame(Swatch swatch, int size) {
        Swatch.Lit lit = (Swatch.Lit) swatch.style();
        Surface surface = lit.surface();
        Instance sphere = new Instance(
                BuiltInMesh.SPHERE.geometry(),
                surface.kind() == Kind.HAIR ? STRANDS : Maps.NONE,
                Transform.IDENTITY.withScale(Vec3.all(METRES)),
                0);
        Environment studio = Environment.of(LightRig.STUDIO.panorama()).withColor(STUDIO_LEVEL);
        MaterialTable table = new MaterialTable(
                Map.of(0, new Material(swatch.lobe().painting(), surface)),
                RoughnessTable.DEFAULT.with(surface.roughnessId(), lit.roughness()));
        return Frame.of(new Scene(List.of(sphere), List.of(KEY_LIGHT), List.of(), studio), table, CAMERA, size, size)
                .withLook(LOOK)
                .withTransparentBackground(true);
    }

    private static ByteImage streaks() {
        int count = 384;
        Random random = new Random(1);
        byte[] rgba = new byte[4 * count];
        for (int streak = 0; streak < count; streak++) {
            Arrays.fill(rgba, 4 * streak, 4 * streak + 3, (byte) (255 - random.nextInt(120)));
            rgba[4 * streak + 3] = (byte) 255;
        }
        return new ByteImage(count, 1, rgba);
    }
}
