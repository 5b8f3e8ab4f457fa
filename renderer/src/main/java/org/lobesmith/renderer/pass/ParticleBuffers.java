package org.lobesmith.renderer.pass;

import java.util.List;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.particles.DepthSlabs;
import org.lobesmith.renderer.scene.Vec3;

/**
 * Particles drawn at 1/16 size.
 *
 * @param farthest the farthest scene depth of each block
 * @param slabLayers a layer of premultiplied colour per slab, and then a layer of the moments of depth per slab
 * @param merged all slabs' colours, for the pixels that no edge crosses
 */
record ParticleBuffers(
        Texture farthest, Texture slabLayers, Texture merged, List<DepthSlabs.Slab> slabs, float fadeMetres)
        implements Output {

    /** The depth that a slab's moments are measured from. */
    float middle(int index) {
        return (slab(index).far() + slab(index).near()) / 2;
    }

    /** The distance from there that counts as 1. */
    float reach(int index) {
        return (slab(index).far() - slab(index).near()) / 2 + fadeMetres;
    }

    DepthSlabs.Slab slab(int index) {
        return index < slabs.size() ? slabs.get(index) : new DepthSlabs.Slab(0, 0, 0, 0);
    }

    @Override
    public void bind(Program program) {
        program.set("uSlabMiddles", new Vec3(middle(0), middle(1), middle(2)))
                .set("uSlabReaches", new Vec3(reach(0), reach(1), reach(2)));
        List<DepthSlabs.Slab> filled =
                slabs.stream().filter(slab -> slab.count() > 0).toList();
        if (filled.isEmpty()) {
            program.set("uParticleNearness", 1, 1);
        } else {
            program.set(
                    "uParticleNearness",
                    1 / (filled.get(0).far() + fadeMetres),
                    1 / filled.get(filled.size() - 1).near());
        }
        program.set("uParticleTexel", 1f / farthest.width(), 1f / farthest.height())
                .set("uFarthest", farthest)
                .set("uSlabs", slabLayers)
                .set("uMerged", merged);
    }
}
