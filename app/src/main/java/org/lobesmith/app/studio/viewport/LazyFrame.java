package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.Map;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.material.MaterialTable;

/**
 * A frame whose lobes may not be painted yet, so that the JavaFX thread can make and compare one at no cost.
 *
 * @param bare all of the frame but its materials
 * @param materials only its lobes, materials and roughness table count
 */
public record LazyFrame(Frame bare, Project materials) {
    static final MaterialTable NO_MATERIALS = MaterialTable.of(Map.of());

    public LazyFrame {
        materials =
                new Project(materials.lobes(), materials.materials(), materials.roughness(), SceneSetup.EMPTY, null);
    }

    /** Paints any lobe that needs it: never call this on the JavaFX thread. */
    public Frame painted() {
        return bare.withMaterials(materials.table());
    }

    public int width() {
        return bare.width();
    }

    public int height() {
        return bare.height();
    }

    LazyFrame withMaterials(Project other) {
        return new LazyFrame(bare, other);
    }

    LazyFrame scaled(double factor) {
        return new LazyFrame(
                bare.withSize(Math.max(1, (int) Math.round(width() * factor)), Math.max(1, (int)
                        Math.round(height() * factor))),
                materials);
    }

    /** Whether the other differs in its materials at most, which needs no geometry drawn again. */
    boolean relights(LazyFrame other) {
        return bare.equals(other.bare);
    }

    /** Leaves out what a survey cannot see, so that one survey outlasts strokes and playback. */
    LazyFrame surfaces() {
        return new LazyFrame(bare.with(frame -> frame.timeSeconds(0).view(View.FINAL)), materials.withLobes(List.of()));
    }
}
