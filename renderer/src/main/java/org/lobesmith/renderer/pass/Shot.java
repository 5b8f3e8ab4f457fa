package org.lobesmith.renderer.pass;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuEnvironment;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.LightList;
import org.lobesmith.renderer.gpu.ShaderPrelude;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.view.Projection;

/**
 * One sample of one frame: all that the passes share.
 *
 * @param gain what radiance is multiplied by while it is held in half floats
 * @param lights with the environment's sun at its centre, last of the shaped ones
 * @param key the key light, which need not be among {@code lights}
 * @param glance whether {@link GlancePass} stands in for lighting, shading and the tone map
 */
record Shot(
        Frame frame,
        Projection projection,
        int sample,
        float gain,
        Cast cast,
        List<Emitter> emitters,
        GpuMaterials materials,
        GpuEnvironment environment,
        LightList lights,
        Light key,
        Set<Feature> features,
        boolean glance) {
    /** The widest step between the normals of a lean G-buffer. */
    private static final float COARSE_NORMAL_RADIANS = 0.0015f;

    /** This shot for {@link GlancePass}, with a lean G-buffer if no step in its normals can be wider than a pixel. */
    Shot asGlance() {
        float pixelMetres = projection.viewpoint().pixelMetresAt(0);
        Set<Feature> lean = EnumSet.copyOf(features);
        Feature.LEAN.addTo(
                lean, !has(Feature.DETAIL) && cast.gentlestRadiusMetres() * COARSE_NORMAL_RADIANS < pixelMetres);
        return new Shot(
                frame, projection, sample, gain, cast, emitters, materials, environment, lights, key, lean, true);
    }

    List<Drawable> opaque() {
        return cast.opaque();
    }

    List<Drawable> transparent() {
        return cast.transparent();
    }

    int width() {
        return projection.region().width();
    }

    int height() {
        return projection.region().height();
    }

    boolean has(Feature feature) {
        return features.contains(feature);
    }

    boolean scattersSkin() {
        return has(Feature.SKIN) && frame.look().has(Effect.SKIN);
    }

    /** The light that was lifted out of the environment, from this sample's point of its disc. */
    Optional<DirectionalLight> sun() {
        return environment.sunLight(frame.scene().environment(), sample).filter(sun -> has(Feature.ENVIRONMENT));
    }

    /** Those of the given features that this shot needs. */
    Set<Feature> needs(Feature... wanted) {
        return Feature.among(features, wanted);
    }

    /** Binds the material tables and the environment. */
    Program bind(Program program) {
        materials.bind(program);
        environment.bind(program, frame.scene().environment(), gain);
        return program;
    }

    /** The side of a light-culling tile, in pixels. */
    int tile() {
        return has(Feature.SMALL_TILES) ? ShaderPrelude.TILE / 2 : ShaderPrelude.TILE;
    }

    /** How many blocks of that size cover the region's width. */
    int across(int block) {
        return (width() + block - 1) / block;
    }

    int down(int block) {
        return (height() + block - 1) / block;
    }
}
