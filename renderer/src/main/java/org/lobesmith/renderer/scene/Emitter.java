package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.Rgb;

/**
 * A cloud of camera-facing sprites, a pure function of its seed and the time.
 *
 * @param box where particles are born
 * @param size a sprite's width at birth
 * @param lifetimeSeconds how long a particle lives before it is born again; 0 makes a still cloud
 * @param velocity in metres a second
 * @param turbulence how far particles wander from their straight path by the end of their life, in metres
 * @param growth a sprite's width at death over its width at birth
 * @param emission the radiance that a sprite gives off, as a multiple of its colour, beside the light that it scatters
 * @param endColor the colour at death, or null to keep {@code color}
 */
@RecordBuilder
public record Emitter(
        int particles,
        Box box,
        float size,
        Rgb color,
        float opacity,
        int seed,
        float lifetimeSeconds,
        Vec3 velocity,
        float turbulence,
        float growth,
        float emission,
        @Nullable Rgb endColor,
        Blend blend,
        Sprite sprite)
        implements EmitterBuilder.With {

    /** A still cloud, whose values stand in for the keys that a project leaves out. */
    public static final Emitter STILL = new Emitter(
            500, Box.UNIT, 1, Rgb.grey(0.8f), 0.15f, 1, 0, Vec3.ZERO, 0, 1, 0, null, Blend.ALPHA, Sprite.SOFT);

    /** How a sprite meets what is behind it. */
    public enum Blend {
        ALPHA,
        ADDITIVE
    }

    /** A sprite's texture. */
    public enum Sprite {
        /** Alpha {@code (1 - r^2)^2}. */
        SOFT,
        /** A billowing puff. */
        SMOKE,
        /** Torn, wispy tongues. */
        FLAME
    }

    /** Everywhere that a sprite's centre can ever be. */
    public Box reach() {
        Vec3 travel = velocity.times(lifetimeSeconds);
        Box path = box.union(new Box(box.min().plus(travel), box.max().plus(travel)));
        return path.grown(lifetimeSeconds > 0 ? turbulence : 0);
    }

    /** Everywhere that a sprite can ever cover. */
    public Box bounds() {
        return reach().grown(size * (lifetimeSeconds > 0 ? Math.max(1, growth) : 1) / 2);
    }
}
