package org.lobesmith.app.paint;

import org.lobesmith.app.document.Lobe;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;
import org.lobesmith.renderer.image.Rgb;

/** Loads the brush with the colour under the pointer, at its full brightness. */
final class Picker implements Gesture {
    private final Easel easel;
    private DiscPoint point;

    Picker(Easel easel, DiscPoint start) {
        this.easel = easel;
        this.point = start;
    }

    @Override
    public void dragTo(DiscPoint point, boolean constrained) {
        this.point = point;
    }

    @Override
    public Easel result() {
        Lobe lobe = easel.lobe();
        Rgb radiance = lobe.painting()
                .sample(point.x(), point.y())
                .times(1 / (lobe.base().white() * easel.projection().gain(point.x(), point.y())));
        return easel.withBrush(easel.brush().withRadiance(radiance));
    }
}
