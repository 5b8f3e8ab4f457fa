package org.lobesmith.renderer.pass;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuGeometry;
import org.lobesmith.renderer.gpu.GpuMaps;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Strands;

/**
 * An instance under the material table: all that drawing it needs and no camera changes.
 *
 * @param kinds those of the slots that it shows
 * @param styleIndex the same for equal styles, and quicker to compare
 */
record Drawable(Item item, Rgb albedo, Set<Kind> kinds, Style style, int styleIndex) {
    /** What the instances of one draw call must share. */
    record Style(GpuGeometry geometry, GpuMaps maps, boolean mirrored, Set<Feature> features) {}

    /** {@code styles} numbers the styles that have been seen so far. */
    static Drawable of(Item item, GpuMaterials materials, Map<Style, Integer> styles) {
        Instance instance = item.instance();
        Surface surface = materials.surface(instance.slot());
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        instance.slots().forEach(slot -> kinds.add(materials.surface(slot).kind()));

        Set<Feature> features = EnumSet.noneOf(Feature.class);
        if (isDetailed(instance, surface)) {
            features.add(Feature.DETAIL);
            Feature.STRANDS.addTo(features, instance.geometry() instanceof Strands);
            Feature.HAIR.addTo(features, kinds.contains(Kind.HAIR));
            Feature.HOLES.addTo(
                    features,
                    instance.maps().alphaCutoff() > 0 || (kinds.contains(Kind.TRANSPARENT) && kinds.size() > 1));
        }
        Style style = new Style(item.geometry(), item.maps(), item.mirrored(), features);
        return new Drawable(
                item, surface.albedo(), kinds, style, styles.computeIfAbsent(style, unseen -> styles.size()));
    }

    /** Whether it needs more than a normal and one albedo. */
    private static boolean isDetailed(Instance instance, Surface surface) {
        return !instance.maps().equals(Maps.NONE)
                || !(instance.geometry() instanceof Mesh mesh && mesh.colours() == null)
                || surface.orientation() != Orientation.UPRIGHT
                || surface.kind() == Kind.HAIR;
    }

    Box bounds() {
        return item.bounds();
    }
}
