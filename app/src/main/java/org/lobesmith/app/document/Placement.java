package org.lobesmith.app.document;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;

/**
 * Turns and scales a painting. Scale multiplies slopes, as roughness does, and not positions on the disc: the highlight
 * keeps its shape on a model, GGX stays GGX, and nothing falls off the rim.
 */
record Placement(Painting source, float cos, float sin, float scale) implements Painting.Shape {
    private static final float QUARTER_TEXEL = 0.5f / Painting.SIZE;

    static Painting apply(Painting source, float rotationDegrees, float scale) {
        if (rotationDegrees % 360 == 0 && scale == 1) {
            return source;
        }
        double radians = Math.toRadians(rotationDegrees);
        Placement shape =
                new Placement(source, (float) StrictMath.cos(radians), (float) StrictMath.sin(radians), scale);
        return Painting.of(scale < 1 ? shape::supersampled : shape).withPeak(source.peak());
    }

    @Override
    public Rgb at(float x, float y) {
        float radiusSquared = x * x + y * y;
        float shrink = 1 / (scale * scale * (1 - radiusSquared) + radiusSquared);
        float reach = (float) Math.sqrt(shrink);
        return source.sample((cos * x + sin * y) * reach, (cos * y - sin * x) * reach)
                .times(shrink * shrink);
    }

    private Rgb supersampled(float x, float y) {
        return at(x - QUARTER_TEXEL, y - QUARTER_TEXEL)
                .plus(at(x + QUARTER_TEXEL, y - QUARTER_TEXEL))
                .plus(at(x - QUARTER_TEXEL, y + QUARTER_TEXEL))
                .plus(at(x + QUARTER_TEXEL, y + QUARTER_TEXEL));
    }
}
