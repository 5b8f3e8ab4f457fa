package org.lobesmith.renderer.builtin;

import static org.lobesmith.renderer.builtin.Curves.smoothstep;

import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Vec3;

/** The radiance of each built-in rig, by direction. */
final class Skies {
    private static final Panel KEY_BOX = new Panel(new Vec3(-0.62f, 0.62f, 0.55f), 0.3f, 0.24f, new Rgb(7, 6.8f, 6.5f));
    private static final Panel FILL_BOX =
            new Panel(new Vec3(0.9f, 0.15f, 0.45f), 0.26f, 0.42f, new Rgb(1.3f, 1.4f, 1.55f));
    private static final Panel RIM_STRIP = new Panel(new Vec3(0.72f, 0.5f, -0.6f), 0.08f, 0.42f, Rgb.grey(7));
    private static final Panel STREET_LAMP =
            new Panel(new Vec3(0.85f, 0.3f, 0.3f), 0.07f, 0.04f, new Rgb(22, 11, 3.5f));
    private static final Panel SHOP_WINDOW =
            new Panel(new Vec3(-0.9f, 0.08f, -0.35f), 0.22f, 0.1f, new Rgb(0.5f, 1.5f, 2));
    private static final Vec3 SUN = new Vec3(-0.55f, 0.62f, 0.56f).normalized();
    private static final Vec3 MOON = new Vec3(-0.45f, 0.7f, 0.4f).normalized();

    private Skies() {}

    /** Three soft boxes in a neutral grey room, so that it biases no colour. */
    static Rgb studio(Vec3 direction) {
        Rgb room = Rgb.grey(0.045f + 0.13f * smoothstep(-0.25f, 0.9f, direction.y()));
        return room.plus(KEY_BOX.seen(direction)).plus(FILL_BOX.seen(direction)).plus(RIM_STRIP.seen(direction));
    }

    /** A clear afternoon over dry ground. */
    static Rgb outdoor(Vec3 direction) {
        Rgb sky = new Rgb(0.62f, 0.7f, 0.8f)
                .mix(new Rgb(0.12f, 0.24f, 0.56f), (float) Math.sqrt(Math.max(0, direction.y())));
        Rgb lit = sky.plus(new Rgb(1, 0.85f, 0.6f).times(glow(direction, SUN, 14)))
                .plus(new Rgb(1, 0.93f, 0.82f).times(3200 * disc(direction, SUN, 0.018f)));
        return new Rgb(0.17f, 0.145f, 0.11f).mix(lit, smoothstep(-0.05f, 0.02f, direction.y()));
    }

    /** Moonlight, with a warm lamp and a cool window. */
    static Rgb night(Vec3 direction) {
        Rgb sky = new Rgb(0.04f, 0.04f, 0.07f).mix(new Rgb(0.006f, 0.012f, 0.035f), smoothstep(0, 0.5f, direction.y()));
        Rgb moon =
                new Rgb(0.62f, 0.76f, 1).times(0.1f * glow(direction, MOON, 30) + 380 * disc(direction, MOON, 0.025f));
        return new Rgb(0.008f, 0.008f, 0.011f)
                .mix(sky.plus(moon), smoothstep(-0.06f, 0.02f, direction.y()))
                .plus(STREET_LAMP.seen(direction))
                .plus(SHOP_WINDOW.seen(direction));
    }

    private static float disc(Vec3 direction, Vec3 centre, float radius) {
        return 1
                - smoothstep(
                        0.7f * radius, 1.3f * radius, direction.minus(centre).length());
    }

    private static float glow(Vec3 direction, Vec3 centre, float tightness) {
        return (float) Math.exp(tightness * (direction.dot(centre) - 1));
    }

    /** A glowing rectangle with soft edges; its half sizes are tangents of the angle that it spans. */
    private record Panel(Matrix4fc facing, float halfWidth, float halfHeight, Rgb radiance) {
        Panel(Vec3 towards, float halfWidth, float halfHeight, Rgb radiance) {
            this(Camera.lookingAlong(towards.normalized()), halfWidth, halfHeight, radiance);
        }

        Rgb seen(Vec3 direction) {
            Vector3f local = facing.transformDirection(direction.toJoml());
            if (local.z >= 0) {
                return Rgb.BLACK;
            }
            float across = Math.abs(local.x / local.z) - halfWidth;
            float along = Math.abs(local.y / local.z) - halfHeight;
            return radiance.times(smoothstep(0.02f, -0.02f, across) * smoothstep(0.02f, -0.02f, along));
        }
    }
}
