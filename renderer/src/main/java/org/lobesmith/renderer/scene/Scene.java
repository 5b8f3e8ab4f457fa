package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.lobesmith.renderer.image.Rgb;

/** Everything that is in the world. The first light is the key light. */
@RecordBuilder
public record Scene(List<Instance> instances, List<Light> lights, List<Emitter> emitters, Environment environment)
        implements SceneBuilder.With {

    public static final int MAX_LIGHTS = 2000;
    public static final int MAX_SPOT_AND_DIRECTIONAL_LIGHTS = 960;
    public static final int MAX_SHADOWED_LIGHTS = 32;
    public static final int MAX_PARTICLES = 500_000;

    public static final Scene EMPTY = new Scene(List.of(), List.of(), List.of(), Environment.uniform(Rgb.BLACK));

    public Scene {
        instances = List.copyOf(instances);
        lights = List.copyOf(lights);
        emitters = List.copyOf(emitters);
        checkLimits(lights, emitters);
    }

    /** Throws an {@link IllegalArgumentException} that names the limit, if one is passed. */
    public static void checkLimits(List<Light> lights, List<Emitter> emitters) {
        check(lights.size(), MAX_LIGHTS, "lights");
        check(
                lights.stream().filter(light -> !(light instanceof PointLight)).count(),
                MAX_SPOT_AND_DIRECTIONAL_LIGHTS,
                "spot and directional lights");
        check(lights.stream().filter(Light::shadows).count(), MAX_SHADOWED_LIGHTS, "lights with shadows");
        check(emitters.stream().mapToLong(Emitter::particles).sum(), MAX_PARTICLES, "particles");
    }

    private static void check(long count, int limit, String what) {
        if (count > limit) {
            throw new IllegalArgumentException("the scene has " + count + " " + what + "; the limit is " + limit);
        }
    }

    /** The box around the objects; with none, around the emitters. */
    public Box bounds() {
        return instances.stream()
                .map(Instance::bounds)
                .reduce(Box::union)
                .or(() -> emitters.stream().map(Emitter::bounds).reduce(Box::union))
                .orElse(Box.UNIT);
    }
}
