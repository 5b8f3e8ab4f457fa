package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Set;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gpu.Feature;
import org.lobesmith.renderer.gpu.GpuEnvironment;
import org.lobesmith.renderer.gpu.GpuMaterials;
import org.lobesmith.renderer.gpu.GpuScene.Item;
import org.lobesmith.renderer.gpu.LightList;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.view.Projection;

/**
 * One sample of one frame: all that the passes share.
 *
 * @param gain what radiance is multiplied by while it is held in half floats
 * @param lights with the environment's sun at its centre, last of the shaped ones
 * @param key the key light, which need not be among {@code lights}
 */
record Shot(
        Frame frame,
        Projection projection,
        int sample,
        float gain,
        List<Item> opaque,
        List<Item> transparent,
        List<Emitter> emitters,
        GpuMaterials materials,
        GpuEnvironment environment,
        LightList lights,
        Light key,
        Set<Feature> features) {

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

    boolean needsProbes() {
        return !transparent.isEmpty() || has(Feature.PARTICLES) || frame.view() == View.PROBES;
    }

    /** Even beside full-size particles, transparent surfaces read the 1/16 buffers to find what is in front of them. */
    boolean needsParticleBuffers() {
        return has(Feature.PARTICLES)
                && (!frame.fullSizeParticles() || !transparent.isEmpty() || frame.view() == View.PARTICLE_DEPTH);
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

    /** How many blocks of that size cover the region's width. */
    int across(int block) {
        return (width() + block - 1) / block;
    }

    int down(int block) {
        return (height() + block - 1) / block;
    }
}
