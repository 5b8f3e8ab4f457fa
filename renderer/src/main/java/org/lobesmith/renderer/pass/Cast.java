package org.lobesmith.renderer.pass;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Box;

/**
 * A scene's instances, by the passes that draw them. One with a slot map can be in both lists.
 *
 * @param boxes the bounds of them all
 * @param features those that the opaque ones need
 * @param gentlestRadiusMetres the largest radius of curvature among the opaque ones
 */
record Cast(
        List<Drawable> opaque,
        List<Drawable> transparent,
        List<Box> boxes,
        EnumSet<Feature> features,
        float gentlestRadiusMetres) {
    static Cast of(List<Item> items, GpuMaterials materials) {
        Map<Drawable.Style, Integer> styles = new HashMap<>();
        List<Drawable> opaque = new ArrayList<>();
        List<Drawable> transparent = new ArrayList<>();
        EnumSet<Feature> features = EnumSet.noneOf(Feature.class);
        float gentlest = 0;
        for (Item item : items) {
            Drawable drawable = Drawable.of(item, materials, styles);
            Set<Kind> kinds = drawable.kinds();
            if (kinds.contains(Kind.TRANSPARENT)) {
                transparent.add(drawable);
            }
            if (!kinds.equals(Set.of(Kind.TRANSPARENT))) {
                opaque.add(drawable);
                gentlest = Math.max(gentlest, gentlestRadiusMetres(item));
                Feature.SKIN.addTo(features, kinds.contains(Kind.SKIN));
                Feature.HAIR.addTo(features, kinds.contains(Kind.HAIR));
                Feature.DETAIL.addTo(features, drawable.style().features().contains(Feature.DETAIL));
            }
        }
        return new Cast(opaque, transparent, items.stream().map(Item::bounds).toList(), features, gentlest);
    }

    /** Squashing a ball flattens its poles by the ratio of its axes. */
    private static float gentlestRadiusMetres(Item item) {
        Vector3f scale = item.instance().transform().scale().toJoml().absolute();
        float radius = item.geometry().gentlestRadius();
        return radius == 0 ? 0 : radius * item.scale() * item.scale() / scale.get(scale.minComponent());
    }
}
