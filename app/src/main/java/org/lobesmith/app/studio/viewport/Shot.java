package org.lobesmith.app.studio.viewport;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.Scene;

/**
 * A frame whose lobes may not be painted yet, so that the JavaFX thread can make and compare one at no cost.
 *
 * @param materials only its lobes, materials and roughness table count
 */
@RecordBuilder
public record Shot(
        Scene scene,
        Project materials,
        Camera camera,
        Look look,
        int width,
        int height,
        View view,
        float timeSeconds,
        boolean fullSizeParticles)
        implements ShotBuilder.With {
    public Shot {
        materials =
                new Project(materials.lobes(), materials.materials(), materials.roughness(), SceneSetup.EMPTY, null);
    }

    /** Paints any lobe that needs it: never call this on the JavaFX thread. */
    public Frame frame() {
        return new Frame(
                scene, materials.table(), camera, look, width, height, view, timeSeconds, fullSizeParticles, false);
    }

    Shot scaled(double factor) {
        return with(shot -> shot.width(Math.max(1, (int) Math.round(width * factor)))
                .height(Math.max(1, (int) Math.round(height * factor))));
    }

    /** Whether the other differs in its materials at most, which needs no geometry drawn again. */
    boolean relights(Shot other) {
        return withMaterials(other.materials).equals(other);
    }

    /** This shot without what a survey cannot see, so that one survey outlasts strokes and playback. */
    Shot surfaces() {
        return with(shot ->
                shot.materials(materials.withLobes(List.of())).timeSeconds(0).view(View.FINAL));
    }
}
