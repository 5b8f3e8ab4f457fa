package org.lobesmith.renderer.particles;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.sampling.Hashing;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Vec3;

/**
 * One sprite at one moment.
 *
 * @param emitter an index into the scene's emitters
 * @param variety a number from 0 to 1 that picks its patch of texture
 */
public record Particle(
        int emitter, Vec3 position, float size, Rgb colour, float opacity, float turnRadians, float variety) {

    /** The shares of its life that a particle takes to appear and to vanish. */
    private static final float FADE_IN = 0.12f;

    private static final float FADE_OUT = 0.55f;
    private static final float TAU = 2 * (float) Math.PI;

    /** Every particle of every emitter. Time has no beginning, so a cloud is as full at 0 as it ever is. */
    public static List<Particle> all(List<Emitter> emitters, float timeSeconds) {
        List<Particle> particles = new ArrayList<>();
        for (int index = 0; index < emitters.size(); index++) {
            Emitter emitter = emitters.get(index);
            for (int number = 0; number < emitter.particles(); number++) {
                long key = Hashing.child(Hashing.mix(emitter.seed()), number);
                particles.add(
                        emitter.lifetimeSeconds() > 0
                                ? moving(
                                        index,
                                        emitter,
                                        key,
                                        timeSeconds / emitter.lifetimeSeconds() + (double) number / emitter.particles())
                                : born(index, emitter, key));
            }
        }
        return particles;
    }

    private static Particle born(int index, Emitter emitter, long key) {
        Vec3 room = emitter.box().size();
        Vec3 position = emitter.box()
                .min()
                .plus(new Vec3(
                        room.x() * Hashing.unit(key, 0),
                        room.y() * Hashing.unit(key, 1),
                        room.z() * Hashing.unit(key, 2)));
        return new Particle(
                index,
                position,
                emitter.size(),
                emitter.color(),
                emitter.opacity(),
                TAU * Hashing.unit(key, 3),
                Hashing.unit(key, 4));
    }

    private static Particle moving(int index, Emitter emitter, long particleKey, double lives) {
        long key = Hashing.child(particleKey, (long) Math.floor(lives));
        float age = (float) (lives - Math.floor(lives));
        Particle birth = born(index, emitter, key);
        Vec3 wander =
                new Vec3(sway(key, 5, age), sway(key, 7, age), sway(key, 9, age)).times(emitter.turbulence() * age);
        Rgb end = Objects.requireNonNullElse(emitter.endColor(), emitter.color());
        return new Particle(
                index,
                birth.position
                        .plus(emitter.velocity().times(age * emitter.lifetimeSeconds()))
                        .plus(wander),
                birth.size * (1 + (emitter.growth() - 1) * age),
                birth.colour.mix(end, age),
                birth.opacity * Math.min(1, Math.min(age / FADE_IN, (1 - age) / FADE_OUT)),
                birth.turnRadians + age * 2 * (Hashing.unit(key, 11) - 0.5f),
                birth.variety);
    }

    private static float sway(long key, int stream, float age) {
        return (float) Math.sin(TAU
                * (Hashing.unit(key, stream) + age * (0.3f + 0.6f * Hashing.unit(key, stream + 1))));
    }
}
