package org.lobesmith.app.studio.thumbnail;

import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.image.Srgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.Surface;

/** The round pictures that need no OpenGL, as premultiplied ARGB. */
final class Sketches {
    private static final int CHECKS = 6;
    private static final Rgb DARK_CHECK = Rgb.grey(0.012f);
    private static final Rgb LIGHT_CHECK = Rgb.grey(0.11f);

    private Sketches() {}

    static int[] of(Swatch swatch, int size) {
        Painting painting = swatch.lobe().painting();
        return swatch.style() instanceof Swatch.Lit lit ? sphere(painting, lit, size) : disc(painting, size);
    }

    /** A painting, with its brightest texel as white. */
    private static int[] disc(Painting painting, int size) {
        float peak = painting.peak();
        float gain = peak > 0 ? 1 / peak : 0;
        return round(size, (x, y) -> painting.sample(x, y).times(gain));
    }

    /** A sphere under the key light and an even sky. Skin and hair shade as standard materials. */
    private static int[] sphere(Painting painting, Swatch.Lit lit, int size) {
        Surface surface = lit.surface();
        float opacity = surface.kind() == Kind.TRANSPARENT ? surface.opacity() : 1;
        Reflectance reflectance = new Reflectance(painting, lit.roughness());
        Rgb specular = surface.tint().specularColour(surface.albedo());
        Rgb diffuse = surface.tint().diffuseColour(surface.albedo()).times(opacity);
        Vector3f toLight = SphereStage.KEY_LIGHT.direction().toJoml().negate().normalize();
        return round(size, (x, y) -> {
            Vector3f normal = new Vector3f(x, y, (float) Math.sqrt(Math.max(1e-3f, 1 - x * x - y * y))).normalize();
            Vector3f tangent = new Vector3f(0, 1, 0).cross(normal).normalize();
            Matrix3f toTangentFrame = new Matrix3f(tangent, new Vector3f(normal).cross(tangent), normal).transpose();
            Vector3f light = toTangentFrame.transform(new Vector3f(toLight));
            Vector3f view = toTangentFrame.transform(new Vector3f(0, 0, 1));
            Rgb radiance = diffuse.times(Math.max(0, light.z) / (float) Math.PI)
                    .plus(reflectance.highlight(light, view, specular))
                    .times(SphereStage.KEY_LIGHT.intensity())
                    .plus(diffuse.plus(specular).times(0.16f + 0.1f * y));
            return radiance.times(1 / Math.max(1, radiance.max()))
                    .plus(chequer(x, y).times(1 - opacity));
        });
    }

    /** Puts a chequer behind a transparent sphere, so that its opacity shows. */
    static int[] backed(int[] argb, Swatch swatch, int size) {
        if (!(swatch.style() instanceof Swatch.Lit lit && lit.surface().kind() == Kind.TRANSPARENT)) {
            return argb;
        }
        int[] backed = round(size, Sketches::chequer);
        for (int pixel = 0; pixel < argb.length; pixel++) {
            backed[pixel] = over(argb[pixel], backed[pixel]);
        }
        return backed;
    }

    private static Rgb chequer(float x, float y) {
        return (check(x) + check(y)) % 2 == 0 ? DARK_CHECK : LIGHT_CHECK;
    }

    private static int check(float coordinate) {
        return (int) ((coordinate + 1) * CHECKS / 2);
    }

    private static int over(int front, int back) {
        int through = 255 - (front >>> 24);
        int blended = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int channel = ((front >>> shift) & 255) + ((back >>> shift) & 255) * through / 255;
            blended |= Math.min(255, channel) << shift;
        }
        return blended;
    }

    /** Fills the sphere's outline, with a soft edge, from linear colours on the unit disc. */
    private static int[] round(int size, Painting.Shape shape) {
        float radius = SphereStage.RADIUS * size / 2;
        int[] argb = new int[size * size];
        for (int pixel = 0; pixel < argb.length; pixel++) {
            int column = pixel % size;
            int row = pixel / size;
            float x = (column + 0.5f - size / 2f) / radius;
            float y = (size / 2f - row - 0.5f) / radius;
            float coverage = Math.min(1, (1 - (float) Math.sqrt(x * x + y * y)) * radius + 0.5f);
            if (coverage > 0) {
                Rgb colour = shape.at(x, y);
                argb[pixel] = Math.round(255 * coverage) << 24
                        | encode(colour.r(), coverage) << 16
                        | encode(colour.g(), coverage) << 8
                        | encode(colour.b(), coverage);
            }
        }
        return argb;
    }

    private static int encode(float linear, float coverage) {
        return Math.round(255 * coverage * Srgb.fromLinear(Math.min(1, linear)));
    }
}
