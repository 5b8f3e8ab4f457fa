package org.lobesmith.renderer.gpu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;

/**
 * A frame's lights in the order that the shaders index them. Culling gives each light a bit, 32 to a word: first the
 * words of the shaped lights, then those of the plain ones, which have a leaner loop.
 *
 * @param shaped directional, spot and shadowed lights
 * @param plain the other point lights, with neighbours together so that a tile's lights share few words
 * @param wordBounds for each word of plain lights, a dark one that reaches wherever any of them does
 */
public record LightList(List<Light> shaped, List<PointLight> plain, List<PointLight> wordBounds) {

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
        List<PointLight> wordBounds = gather(plain);
        return new LightList(List.copyOf(shaped), List.copyOf(plain), wordBounds);
    }

    /** Halves the lights along their widest axis, at a word boundary, until each part fills one word. Returns the words' bounds. */
    private static List<PointLight> gather(List<PointLight> lights) {
        if (lights.isEmpty()) {
            return List.of();
        }
        Box box = lights.stream()
                .map(light -> new Box(light.position(), light.position()))
                .reduce(Box::union)
                .orElseThrow();
        if (lights.size() <= Integer.SIZE) {
            double reach = lights.stream()
                    .mapToDouble(light -> light.position().minus(box.centre()).length() + light.range())
                    .max()
                    .orElseThrow();
            return List.of(PointLight.of(box.centre(), (float) reach, Rgb.BLACK, 0));
        }
        int axis = box.size().toJoml().maxComponent();
        lights.sort(
                Comparator.comparingDouble(light -> light.position().toJoml().get(axis)));
        int middle = words(lights.size()) / 2 * Integer.SIZE;
        return Stream.of(lights.subList(0, middle), lights.subList(middle, lights.size()))
                .flatMap(half -> gather(half).stream())
                .toList();
    }

    /** This list with one more shaped light. */
    public LightList plus(Light light) {
        return new LightList(Stream.concat(shaped.stream(), Stream.of(light)).toList(), plain, wordBounds);
    }

    /** This list with another light in place of the last shaped one. */
    public LightList withLast(Light light) {
        return new LightList(shaped.subList(0, shaped.size() - 1), plain, wordBounds).plus(light);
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
