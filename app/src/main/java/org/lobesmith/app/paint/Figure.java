package org.lobesmith.app.paint;

import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** A shape that the press and the pointer span, drawn afresh with the brush as the pointer moves. */
abstract class Figure extends Mark {
    private final DiscPoint start;
    private DiscPoint end;

    Figure(Easel easel, Ink ink, DiscPoint start) {
        super(easel, ink);
        this.start = projection.unfold(start);
        this.end = this.start;
    }

    /** Where the pointer counts as being when the shape is constrained. */
    abstract DiscPoint constrain(DiscPoint start, DiscPoint end);

    /** The path, as straight pieces. */
    abstract List<DiscPoint> outline(DiscPoint start, DiscPoint end);

    @Override
    public final void dragTo(DiscPoint point, boolean constrained) {
        end = constrained ? constrain(start, projection.unfold(point)) : projection.unfold(point);
    }

    /** Spaces the dabs a little closer than usual, so that one lands on each end. */
    @Override
    public final Easel result() {
        List<DiscPoint> outline = outline(start, end);
        double length = IntStream.range(1, outline.size())
                .mapToDouble(at -> Pacer.distance(outline.get(at - 1), outline.get(at)))
                .sum();
        double step = length > 0 ? 0.99999 * length / Math.ceil(length / mask.spacing()) : 1;
        mask.clear();
        outline.forEach(new Pacer(outline.get(0), step, mask::dab)::moveTo);
        return super.result();
    }
}
