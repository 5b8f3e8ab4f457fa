package org.lobesmith.app.paint;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Disc;
import org.lobesmith.renderer.material.Painting;

/** What a tool does to the strokes where its mask covers them. */
@FunctionalInterface
interface Ink {

    /** Changes one texel of premultiplied RGBA strokes. */
    void lay(float[] rgba, int texel, float cover);

    static Ink colour(Easel easel) {
        Rgb colour = easel.brush().radiance();
        Projection projection = easel.projection();
        return (rgba, texel, cover) -> {
            float gain = projection.gain(Disc.x(texel % Painting.SIZE), Disc.y(texel / Painting.SIZE));
            blend(rgba, texel, cover, colour.r() * gain, colour.g() * gain, colour.b() * gain, 1);
        };
    }

    /** Takes away light, the base's too: an eraser that left a preset whole would seem not to work. */
    static Ink darkness(Easel easel) {
        return (rgba, texel, cover) -> blend(rgba, texel, cover, 0, 0, 0, 1);
    }

    /** Takes away strokes, erased patches included, and so uncovers the base. */
    static Ink base(Easel easel) {
        return (rgba, texel, cover) -> blend(rgba, texel, cover, 0, 0, 0, 0);
    }

    static void blend(float[] rgba, int texel, float cover, float red, float green, float blue, float alpha) {
        int at = 4 * texel;
        rgba[at] = rgba[at] * (1 - cover) + red * cover;
        rgba[at + 1] = rgba[at + 1] * (1 - cover) + green * cover;
        rgba[at + 2] = rgba[at + 2] * (1 - cover) + blue * cover;
        rgba[at + 3] = rgba[at + 3] * (1 - cover) + alpha * cover;
    }
}
