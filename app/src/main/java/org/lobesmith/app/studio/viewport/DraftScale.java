package org.lobesmith.app.studio.viewport;

/** Finds the share of full resolution at which one kind of change keeps up with the pointer. */
final class DraftScale {
    private static final double[] STEPS = {1, 0.8, 0.64, 0.5, 0.4, 0.32};
    private static final int SOFTWARE_START = 3;
    private static final double BUDGET_MILLIS = 26;

    /** The first frame at a new size pays for its buffers, so no single frame decides. */
    private static final int FRAMES_JUDGED = 3;

    private int step;
    private int frames;
    private double fastestMillis = Double.MAX_VALUE;
    private boolean hasRoom;

    DraftScale(boolean software) {
        step = software ? SOFTWARE_START : 0;
    }

    double factor() {
        return STEPS[step];
    }

    /** Hears how long a draft took. Within a gesture the size only falls, and only when it is well over budget. */
    void measured(double millis) {
        fastestMillis = Math.min(fastestMillis, millis);
        if (++frames < FRAMES_JUDGED) {
            return;
        }
        hasRoom = step > 0 && costAt(step - 1) < BUDGET_MILLIS;
        if (fastestMillis > 1.3 * BUDGET_MILLIS) {
            int smaller = step;
            while (smaller < STEPS.length - 1 && costAt(smaller) > BUDGET_MILLIS) {
                smaller++;
            }
            step = smaller;
        }
        frames = 0;
        fastestMillis = Double.MAX_VALUE;
    }

    /** Between gestures the size may rise. */
    void rested() {
        if (hasRoom) {
            step--;
            hasRoom = false;
        }
    }

    private double costAt(int other) {
        return fastestMillis * Math.pow(STEPS[other] / STEPS[step], 2);
    }
}
