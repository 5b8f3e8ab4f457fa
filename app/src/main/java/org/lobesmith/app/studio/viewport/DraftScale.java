package org.lobesmith.app.studio.viewport;

/** Finds the share of full resolution at which one kind of change keeps up with the pointer. Use it between draws, or in one. */
final class DraftScale {
    private static final double[] STEPS = {1, 0.8, 0.64, 0.5, 0.4, 0.32, 0.25, 0.2, 0.16};
    private static final int SOFTWARE_START = 3;
    /** With fewer rows than this, a highlight's shape cannot be judged. */
    private static final int FEWEST_ROWS = 144;

    private static final double BUDGET_MILLIS = 19;

    /** The first frame at a new size pays for its buffers, so no single frame decides. */
    private static final int FRAMES_JUDGED = 3;

    private boolean started;
    private int step;
    private int frames;
    private double fastestMillis = Double.MAX_VALUE;
    private boolean hasRoom;

    /** Without a GPU it starts low, so that even the first frame is quick. */
    double factor(boolean software, int fullRows) {
        if (!started) {
            started = true;
            step = software ? SOFTWARE_START : 0;
        }
        while (step > 0 && STEPS[step] * fullRows < FEWEST_ROWS) {
            step--;
        }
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
