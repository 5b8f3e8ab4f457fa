package org.lobesmith.app.io.json;

/** The numbers that a key allows, ends included. */
public record Range(float min, float max) {
    /** Large enough for any scene, and small enough that products of such numbers stay finite. */
    private static final float HUGE = 1e9f;

    public static final Range UNIT = new Range(0, 1);
    public static final Range ANY = new Range(-HUGE, HUGE);
    public static final Range NOT_NEGATIVE = new Range(0, HUGE);
    public static final Range POSITIVE = new Range(1e-6f, HUGE);

    public boolean contains(float value) {
        return value >= min && value <= max;
    }

    @Override
    public String toString() {
        return "from " + JsonObject.format(min) + " to " + JsonObject.format(max);
    }
}
