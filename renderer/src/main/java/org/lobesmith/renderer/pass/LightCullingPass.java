package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.Framebuffer;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.gpu.Device;
import org.lobesmith.renderer.gpu.ShaderPrelude;

/** Finds the lights that reach each tile of the screen, as a bit per light. */
final class LightCullingPass extends Owner {

    /**
     * The result.
     *
     * @param masks a plane of tiles for each word of 32 lights, one plane below another
     * @param usedWords for each tile, a bit for each of its words that is not empty
     */
    record Tiles(Texture masks, Texture usedWords) {
        void bind(Program program) {
            program.set("uLightMasks", masks).set("uUsedWords", usedWords);
        }
    }

    private final Device device;
    private final Texture depthRanges = own(Texture.flat(Format.RG32F));
    private final Tiles tiles = new Tiles(own(Texture.flat(Format.R32UI)), own(Texture.flat(Format.RG32UI)));
    private final Framebuffer rangesBuffer = own(new Framebuffer());
    private final Framebuffer masksBuffer = own(new Framebuffer());
    private final Framebuffer wordsBuffer = own(new Framebuffer());

    LightCullingPass(Device device) {
        this.device = device;
    }

    Tiles draw(Shot shot, GBuffer gBuffer) {
        int across = shot.across(ShaderPrelude.TILE);
        int down = shot.down(ShaderPrelude.TILE);
        rangesBuffer.drawTo(depthRanges.resize(across, down));
        gBuffer.bind(device.use("tile-depths"));
        device.cover();

        masksBuffer.drawTo(tiles.masks.resize(across, down * shot.lights().words()));
        device.use("tile-lights").set("uDepthRanges", depthRanges);
        device.cover();

        wordsBuffer.drawTo(tiles.usedWords.resize(across, down));
        device.use("tile-words").set("uLightMasks", tiles.masks).set("uTilesDown", down);
        device.cover();
        return tiles;
    }
}
