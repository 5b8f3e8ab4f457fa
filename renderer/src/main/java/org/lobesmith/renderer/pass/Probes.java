package org.lobesmith.renderer.pass;

import java.util.List;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.ProbeGrid;

/** Light probes that have been gathered. {@code probes.glsl} has the layout. */
record Probes(Texture layers, List<ProbeGrid> grids, Vec3 eye) implements Output {

    /** The index of the grid that lights whatever lies in a box. */
    int gridFor(Box box) {
        return ProbeGrid.indexFor(grids, box);
    }

    @Override
    public void bind(Program program) {
        for (int index = 0; index < grids.size(); index++) {
            ProbeGrid grid = grids.get(index);
            String name = "uProbeGrids[" + index + "].";
            program.set(name + "corner", grid.box().min().minus(eye))
                    .set(name + "cell", grid.cell())
                    .set(name + "counts", grid.counts())
                    .set(name + "firstRow", (float) grid.firstRow());
        }
        program.set("uProbes", layers).set("uProbeGridCount", grids.size());
    }
}
