package org.lobesmith.renderer.pass;

import java.util.List;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.particles.DepthSlabs;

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

    @Override
    public void bind(Program program) {
        for (int index = 0; index < DepthSlabs.COUNT; index++) {
            DepthSlabs.Slab slab = index < slabs.size() ? slabs.get(index) : new DepthSlabs.Slab(0, 0, 0, 0);
            program.set(
                    "uSlabRanges[" + index + "]",
                    (slab.far() + slab.near()) / 2,
                    (slab.far() - slab.near()) / 2 + fadeMetres);
        }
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
