package org.lobesmith.renderer.pass;

import static org.lwjgl.opengl.GL41C.glViewport;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.Feature;

/**
 * What lies in each tile of the screen.
 *
 * @param depthRanges the depths of its surfaces, in 2 x 2 texels
 * @param masks a bit per light: a plane of tiles for each word of 32 lights, one plane below another
 */
record LightTiles(Texture depthRanges, Texture masks) implements Output {
    @Override
    public void bind(Program program) {
        program.set("uDepthRanges", depthRanges).set("uLightMasks", masks);
    }

    /**
     * Runs a shader that includes {@code lighting.glsl} for every pixel. Tiles that no light reaches get a version with
     * only the {@code always} features, since a software rasteriser pays for every branch whether it is taken or not.
     */
    static void cover(Device device, Shot shot, String fragment, Set<Feature> always, Consumer<Program> bind) {
        int across = shot.across(shot.tile());
        int down = shot.down(shot.tile());
        // A point whose centre left the viewport would be dropped whole.
        glViewport(0, 0, across * shot.tile(), down * shot.tile());
        Set<Feature> lit = shot.needs(
                Feature.LEAN,
                Feature.DETAIL,
                Feature.SKIN,
                Feature.HAIR,
                Feature.PLAIN_LIGHTS,
                Feature.SHAPED_LIGHTS,
                Feature.SHADOWS,
                Feature.ENVIRONMENT,
                Feature.OCCLUSION);
        Set<Feature> unlit = shot.needs(Feature.SMALL_TILES);
        unlit.addAll(always);
        lit.addAll(unlit);
        lit.add(Feature.LIGHT);
        for (Set<Feature> features : List.of(lit, unlit)) {
            bind.accept(device.use("tile", fragment, features).set("uAmbient", shot.has(Feature.ENVIRONMENT)));
            device.drawSquares(across * down, shot.tile());
        }
    }
}
