package org.lobesmith.app.benchmark;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Wall-clock times, in milliseconds. */
final class Timings {
    private Timings() {}

    static double of(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The median of that many runs, after one more to warm up. Each is told its number. */
    static double median(int runs, IntConsumer work) {
        work.accept(0);
        return median(IntStream.rangeClosed(1, runs)
                .mapToDouble(run -> of(() -> work.accept(run)))
                .toArray());
    }

    static double median(double[] millis) {
        return Arrays.stream(millis).sorted().toArray()[millis.length / 2];
    }

    /** Prints a row of a Markdown table, with three significant digits or more. */
    static void row(Object... cells) {
        StringBuilder row = new StringBuilder("|");
        for (Object cell : cells) {
            Object text = cell instanceof Double number
                    ? String.format(Locale.ROOT, number < 10 ? "%.2f" : number < 100 ? "%.1f" : "%.0f", number)
                    : cell;
            row.append(' ').append(text).append(" |");
        }
        System.out.println(row);
    }

    static void header(String... titles) {
        row((Object[]) titles);
        row(Arrays.stream(titles).map(title -> "---").toArray());
    }
}
