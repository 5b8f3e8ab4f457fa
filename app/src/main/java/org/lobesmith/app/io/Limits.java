package org.lobesmith.app.io;

/** The largest input that is read. The limits on lights and particles are the renderer's own. */
public final class Limits {
    public static final long MEGABYTE = 1 << 20;

    public static final long PROJECT_BYTES = 256 * MEGABYTE;
    public static final int JSON_DEPTH = 32;
    public static final int JSON_TOKENS = 2_000_000;
    public static final int LOBES = 1024;
    public static final int MATERIALS = 10_000;
    public static final int OBJECTS = 20_000;

    public static final long IMAGE_BYTES = 1024 * MEGABYTE;
    public static final int IMAGE_SIDE = 16_384;
    public static final long IMAGE_PIXELS = (long) IMAGE_SIDE * IMAGE_SIDE / 2;

    public static final long MODEL_BYTES = 2000 * MEGABYTE;
    public static final int TRIANGLES = 20_000_000;
    public static final int HAIR_POINTS = 10_000_000;

    private Limits() {}
}
