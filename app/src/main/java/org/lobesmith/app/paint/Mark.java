package org.lobesmith.app.paint;

import org.lobesmith.app.document.Lobe;

/** A gesture that paints. It always inks the strokes as they were at the press, so a preview leaves nothing behind. */
abstract class Mark implements Gesture {
    final Mask mask;
    final Projection projection;
    private final Easel easel;
    private final Ink ink;

    Mark(Easel easel, Ink ink) {
        this.easel = easel;
        this.ink = ink;
        this.mask = new Mask(easel.brush(), easel.projection());
        this.projection = easel.projection();
    }

    @Override
    public Easel result() {
        Lobe lobe = easel.lobe();
        return easel.withLobe(lobe.withStrokes(lobe.strokes().edited(rgba -> mask.print(ink, rgba))));
    }
}
