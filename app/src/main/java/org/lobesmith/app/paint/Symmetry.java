package org.lobesmith.app.paint;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** How each mark is repeated about the disc's centre. Only the kinds that turn use {@code folds}. */
@RecordBuilder
public record Symmetry(Symmetry.Kind kind, int folds) implements SymmetryBuilder.With {

    public static final Symmetry NONE = new Symmetry(Kind.NONE, 6);

    public enum Kind {
        NONE("No symmetry"),
        MIRROR("Mirror"),
        FOLDS("N-fold"),
        MIRRORED_FOLDS("Kaleido"),
        RADIAL("Radial");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** The next kind, round and round. */
    public Symmetry next() {
        List<Kind> kinds = List.of(Kind.values());
        return withKind(kinds.get((kinds.indexOf(kind) + 1) % kinds.size()));
    }

    public boolean turns() {
        return kind == Kind.FOLDS || kind == Kind.MIRRORED_FOLDS;
    }

    /** Whether every mark is a ring. */
    public boolean isRadial() {
        return kind == Kind.RADIAL;
    }

    /** Whether left and right match. */
    public boolean mirrors() {
        return kind == Kind.MIRROR || kind == Kind.MIRRORED_FOLDS;
    }

    /** The point and its repeats. A radial mark is one ring, so it has none. */
    public List<DiscPoint> images(DiscPoint point) {
        List<DiscPoint> images = new ArrayList<>();
        int count = turns() ? folds : 1;
        for (int fold = 0; fold < count; fold++) {
            float cos = (float) Math.cos(2 * Math.PI * fold / count);
            float sin = (float) Math.sin(2 * Math.PI * fold / count);
            DiscPoint turned = new DiscPoint(cos * point.x() - sin * point.y(), sin * point.x() + cos * point.y());
            images.add(turned);
            if (mirrors()) {
                images.add(new DiscPoint(-turned.x(), turned.y()));
            }
        }
        return images;
    }
}
