package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.gl.Texture;

/**
 * Light that has arrived, before albedo and specular colour.
 *
 * @param grazing the part of {@code specular} that Fresnel turns white
 * @param scattered {@code diffuse} after scattering, at the pixels of skin
 */
record LightBuffers(Texture diffuse, Texture specular, Texture grazing, Texture scattered) implements Output {

    LightBuffers withScattered(Texture skin) {
        return new LightBuffers(diffuse, specular, grazing, skin);
    }

    @Override
    public void bind(Program program) {
        program.set("uDiffuse", diffuse)
                .set("uSpecular", specular)
                .set("uGrazing", grazing)
                .set("uScattered", scattered);
    }
}
