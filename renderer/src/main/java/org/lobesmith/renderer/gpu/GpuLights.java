package org.lobesmith.renderer.gpu;

import java.util.List;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gl.UniformBlock;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.LocalLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Vec3;

/** The uniform blocks of {@code lights.glsl}. */
public final class GpuLights extends Owner {
    /** At two vec4s a light, this fills the 64 KiB block that every OpenGL 4.1 driver offers. */
    static final int CAPACITY = 2048;

    static final int SHAPED_CAPACITY = 1024;
    private static final int WORDS = CAPACITY / Integer.SIZE;

    /** The shadow views of one light. */
    public record ViewRange(int first, int count) {
        static final ViewRange NONE = new ViewRange(0, 0);
    }

    private final StreamBuffer places = own(new StreamBuffer());
    private final StreamBuffer shapes = own(new StreamBuffer());

    /** Uploads positions relative to the eye, and colours times {@code gain}. */
    public void upload(LightList lights, List<ViewRange> shadowsOfShaped, Vec3 eye, float gain) {
        places.begin(2 * CAPACITY);
        shapes.begin(WORDS + 2 * SHAPED_CAPACITY);
        for (int word = 0; word < WORDS; word++) {
            if (word < lights.wordBounds().size()) {
                putPlace(shapes, lights.wordBounds().get(word), eye);
            } else {
                shapes.put(Vec3.ZERO, 0);
            }
        }
        for (int index = 0; index < lights.shaped().size(); index++) {
            Light light = lights.shaped().get(index);
            putPlace(light, eye, gain);
            putShape(light, shadowsOfShaped.isEmpty() ? ViewRange.NONE : shadowsOfShaped.get(index));
        }
        for (int unused = lights.shaped().size(); unused < lights.firstPlain(); unused++) {
            places.put(Vec3.ZERO, 0).put(Vec3.ZERO, 0);
        }
        lights.plain().forEach(light -> putPlace(light, eye, gain));
        places.uploadAs(UniformBlock.LIGHTS);
        shapes.uploadAs(UniformBlock.LIGHT_SHAPES);
    }

    /** Writes a position and 1 / range^2, or for a directional light the direction towards it and -1. */
    public static void putPlace(StreamBuffer buffer, Light light, Vec3 eye) {
        if (light instanceof LocalLight lamp) {
            buffer.put(lamp.position().minus(eye), 1 / (lamp.range() * lamp.range()));
        } else {
            buffer.put(((DirectionalLight) light).direction().normalized().times(-1), -1);
        }
    }

    private void putPlace(Light light, Vec3 eye, float gain) {
        putPlace(places, light, eye);
        places.put(light.color().times(light.intensity() * gain), 0);
    }

    private void putShape(Light light, ViewRange shadows) {
        Vec3 axis = Vec3.ZERO;
        float offset = 1;
        if (light instanceof SpotLight spot) {
            float outer = (float) Math.cos(Math.toRadians(spot.outerDegrees()));
            float scale = 1 / Math.max(0.001f, (float) Math.cos(Math.toRadians(spot.innerDegrees())) - outer);
            axis = spot.direction().normalized().times(-scale);
            offset = -outer * scale;
        }
        shapes.put(axis, offset)
                .put(
                        shadows.first(),
                        shadows.count(),
                        (float) Math.tan(Math.toRadians(light.softnessDegrees()) / 2),
                        0);
    }
}
