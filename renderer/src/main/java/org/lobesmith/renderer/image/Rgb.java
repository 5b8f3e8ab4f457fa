package org.lobesmith.renderer.image;

/** A colour in linear Rec. 709. */
public record Rgb(float r, float g, float b) {
    public static final Rgb BLACK = grey(0);
    public static final Rgb WHITE = grey(1);

    public Rgb {
        // Adding zero turns -0 into 0, so that equal colours are equal records.
        r += 0f;
        g += 0f;
        b += 0f;
    }

    public static Rgb grey(float level) {
        return new Rgb(level, level, level);
    }

    public Rgb times(float factor) {
        return new Rgb(r * factor, g * factor, b * factor);
    }

    public Rgb times(Rgb other) {
        return new Rgb(r * other.r, g * other.g, b * other.b);
    }

    public Rgb plus(Rgb other) {
        return new Rgb(r + other.r, g + other.g, b + other.b);
    }

    public Rgb mix(Rgb other, float amount) {
        return times(1 - amount).plus(other.times(amount));
    }

    public Rgb atMost(float limit) {
        return new Rgb(Math.min(r, limit), Math.min(g, limit), Math.min(b, limit));
    }

    public float max() {
        return Math.max(r, Math.max(g, b));
    }

    public float luminance() {
        return 0.2126f * r + 0.7152f * g + 0.0722f * b;
    }
}
