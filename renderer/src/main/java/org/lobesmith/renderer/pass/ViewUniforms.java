package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.StreamBuffer;
import org.lobesmith.renderer.gl.UniformBlock;
import org.lobesmith.renderer.gpu.GpuLights;
import org.lobesmith.renderer.gpu.LightList;
import org.lobesmith.renderer.view.Projection;
import org.lobesmith.renderer.view.Viewpoint;

/** Uploads the uniform block that every pass of a shot reads. */
final class ViewUniforms extends Owner {
    private final StreamBuffer view = own(new StreamBuffer());

    /** The layout is that of {@code view.glsl}. */
    void upload(Shot shot) {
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
                        shot.sun().filter(sun -> !sun.shadows()).isPresent()
                                ? list.shaped().size() - 1
                                : -1,
                        0,
                        0,
                        0)
                .uploadAs(UniformBlock.VIEW);
    }
}
