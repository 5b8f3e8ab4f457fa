package org.lobesmith.renderer.pass;

import java.util.Optional;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gl.UniformBlock;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuLights;
import org.lobesmith.renderer.gpu.LightList;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.view.Projection;
import org.lobesmith.renderer.view.Viewpoint;

/** Uploads the uniform blocks that every pass of a shot reads: the view and the lights. */
final class SharedUniforms extends Owner {
    private final StreamBuffer view = own(new StreamBuffer());
    private final GpuLights lights = own(new GpuLights());

    /** The layout is that of {@code view.glsl}. */
    void uploadView(Shot shot) {
        Projection projection = shot.projection();
        Viewpoint camera = projection.viewpoint();
        LightList list = shot.lights();
        boolean keyShines =
                !shot.frame().scene().lights().isEmpty() || !list.shaped().isEmpty();
        view.begin(12)
                .put(camera.toClip())
                .put(projection.cornerRay(), camera.pixelMetres())
                .put(projection.right(), 1 / camera.near())
                .put(projection.up(), 1 / camera.far() - 1 / camera.near())
                .put(camera.forward(), shot.sample());
        GpuLights.putPlace(view, shot.key(), camera.eye());
        view.put(
                        keyShines ? list.indexOf(shot.key()) : -1,
                        list.shaped().size(),
                        list.firstPlain(),
                        list.plain().size())
                .put(shot.width(), shot.height(), shot.frame().camera().distance(), shot.gain())
                .put(
                        sun(shot).filter(sun -> !sun.shadows()).isPresent()
                                ? list.shaped().size() - 1
                                : -1,
                        0,
                        0,
                        0)
                .uploadAs(UniformBlock.VIEW);
    }

    private static Optional<DirectionalLight> sun(Shot shot) {
        return shot.environment()
                .sunLight(shot.frame().scene().environment(), shot.sample())
                .filter(sun -> shot.has(Feature.ENVIRONMENT));
    }

    void uploadLights(Shot shot, Shadows shadows) {
        // Each sample lights from another point of the sun's disc, which gives its reflection the right size.
        LightList list = sun(shot).map(shot.lights()::withLast).orElse(shot.lights());
        lights.upload(list, shadows::viewsOf, shot.projection().viewpoint().eye(), shot.gain());
    }
}
