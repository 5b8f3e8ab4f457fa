package org.lobesmith.renderer.sampling;

/** Stateless random numbers, so that a strand or a particle can be computed on its own. */
public final class Hashing {
    private Hashing() {}

    /** The finaliser of SplitMix64 (Steele, Lea and Flood 2014). */
    public static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** A key for the {@code index}th child of a key. */
    public static long child(long key, long index) {
        return mix(key + (index + 1) * 0x9E3779B97F4A7C15L);
    }

    /** The {@code index}th number from 0 to 1 that a key stands for. */
    public static float unit(long key, long index) {
        return (child(key, index) >>> 40) * 0x1p-24f;
    }
}
