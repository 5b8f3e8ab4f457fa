package org.lobesmith.renderer.gpu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;

/**
 * A frame's lights in the order that the shaders index them. Culling gives each light a bit, 32 to a word: first the
 * words of the shaped lights, then those of the plain ones, which have a leaner loop.
 *
 * @param shaped directional, spot and shadowed lights
 * @param plain the other point lights, with neighbours together so that a tile's lights share few words
 */
public record LightList(List<Light> shaped, List<PointLight> plain) {

    public static LightList of(List<Light> lights, boolean shadows) {
        List<Light> shaped = new ArrayList<>();
        List<PointLight> plain = new ArrayList<>();
        for (Light light : lights) {
            if (light instanceof PointLight bulb && !(shadows && bulb.shadows())) {
                plain.add(bulb);
            } else {
                shaped.add(light);
            }
        }
        gather(plain);
        return new LightList(List.copyOf(shaped), List.copyOf(plain));
    }

    /** Halves the lights along their widest axis, at a word boundary, until each part fills one word. */
    private static void gather(List<PointLight> lights) {
        if (lights.size() > Integer.SIZE) {
            int axis = lights.stream()
                    .map(light -> new Box(light.position(), light.position()))
                    .reduce(Box::union)
                    .orElseThrow()
                    .size()
                    .toJoml()
                    .maxComponent();
            lights.sort(Comparator.comparingDouble(
                    light -> light.position().toJoml().get(axis)));
            int middle = words(lights.size()) / 2 * Integer.SIZE;
            gather(lights.subList(0, middle));
            gather(lights.subList(middle, lights.size()));
        }
    }

    /** This list with one more shaped light. */
    public LightList plus(Light light) {
        return new LightList(Stream.concat(shaped.stream(), Stream.of(light)).toList(), plain);
    }

    public int firstPlain() {
        return words(shaped.size()) * Integer.SIZE;
    }

    public int words() {
        return words(shaped.size()) + words(plain.size());
    }

    /** The index that the shaders know a light by. */
    public int indexOf(Light light) {
        int index = shaped.indexOf(light);
        return index >= 0 ? index : firstPlain() + plain.indexOf(light);
    }

    private static int words(int lights) {
        return (lights + Integer.SIZE - 1) / Integer.SIZE;
    }
}
