package org.lobesmith.renderer.gpu;

import org.lobesmith.renderer.gl.Format;
import org.lobesmith.renderer.gl.GlObject;
import org.lobesmith.renderer.gl.Texture;
import org.lobesmith.renderer.image.ByteImage;

/** One of a part's textures. */
public record GpuMap(Texture texture, float meanGreen) implements GlObject {

    static GpuMap colour(ByteImage image, boolean anisotropic) {
        return new GpuMap(upload(Format.SRGB8_ALPHA8, image, anisotropic), 0);
    }

    static GpuMap data(ByteImage image, boolean anisotropic) {
        byte[] rgba = image.rgba();
        long sum = 0;
        for (int at = 1; at < rgba.length; at += 4) {
            sum += Byte.toUnsignedInt(rgba[at]);
        }
        return new GpuMap(upload(Format.RGBA8, image, anisotropic), sum / (255f * image.width() * image.height()));
    }

    private static Texture upload(Format format, ByteImage image, boolean anisotropic) {
        return Texture.flat(format)
                .resize(image.width(), image.height())
                .upload(image.rgba())
                .mipmapped(anisotropic);
    }

    @Override
    public void close() {
        texture.close();
    }
}
