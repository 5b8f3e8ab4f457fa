package org.lobesmith.app.paint;

import java.util.function.Function;
import org.lobesmith.renderer.frame.SurfacePoint.DiscPoint;

/** The painting tools, in the order of the tool bar. A new tool is a {@link Gesture} or an {@link Ink}, and a line here. */
public enum Tool {
    BRUSH(
            "Brush",
            'B',
            "mdi2b-brush",
            "Paints light. Shift draws straight; Alt picks a colour.",
            new ByHand(Ink::colour)),
    ERASER("Eraser", 'E', "mdi2e-eraser", "Takes light away, from the base too.", new ByHand(Ink::darkness)),
    RESTORE("Restore", 'R', "mdi2r-restore", "Removes strokes, to uncover the base.", new ByHand(Ink::base)),
    BLUR("Blur", 'U', "mdi2b-blur", "Softens; each pass blurs further.", new ByHand(BlurInk::new)),
    LINE(
            "Line",
            'N',
            "mdi2v-vector-line",
            "Shift snaps to 15°.",
            (easel, at, shift) -> new StraightLine(easel, Ink.colour(easel), at, true)),
    ELLIPSE(
            "Ellipse",
            'O',
            "mdi2v-vector-ellipse",
            "Drag from corner to corner. Shift makes a circle.",
            (easel, at, shift) -> new Ellipse(easel, Ink.colour(easel), at)),
    FILL(
            "Fill",
            'G',
            "mdi2f-format-color-fill",
            "Fills a patch of like colour.",
            (easel, at, shift) -> new Flood(easel, Ink.colour(easel), at)),
    PICKER(
            "Colour picker",
            'I',
            "mdi2e-eyedropper",
            "Takes a colour and its intensity.",
            (easel, at, shift) -> new Picker(easel, at));

    @FunctionalInterface
    private interface Starter {
        Gesture begin(Easel easel, DiscPoint at, boolean straight);
    }

    private record ByHand(Function<Easel, Ink> ink) implements Starter {
        @Override
        public Gesture begin(Easel easel, DiscPoint at, boolean straight) {
            return straight
                    ? new StraightLine(easel, ink.apply(easel), at, false)
                    : new Freehand(easel, ink.apply(easel), at);
        }
    }

    private final String label;
    private final char key;
    private final String icon;
    private final String hint;

    @SuppressWarnings("ImmutableEnumChecker") // a stateless lambda
    private final Starter starter;

    Tool(String label, char key, String icon, String hint, Starter starter) {
        this.label = label;
        this.key = key;
        this.icon = icon;
        this.hint = hint;
        this.starter = starter;
    }

    /** Presses the tool on the disc. {@code straight} makes a freehand tool draw one straight line. */
    public Gesture begin(Easel easel, DiscPoint at, boolean straight) {
        return starter.begin(easel, at, straight);
    }

    public String label() {
        return label;
    }

    /** The key that chooses it. */
    public char key() {
        return key;
    }

    /** An Ikonli literal. */
    public String icon() {
        return icon;
    }

    public String hint() {
        return hint;
    }

    /** Whether it marks with the brush's tip, so that size and hardness matter. */
    public boolean hasTip() {
        return this != FILL && this != PICKER;
    }

    /** Whether it follows the hand, so that smoothing matters. */
    public boolean isFreehand() {
        return starter instanceof ByHand;
    }
}
