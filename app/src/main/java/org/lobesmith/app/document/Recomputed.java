package org.lobesmith.app.document;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;

/** A value that is quick to build, and so is kept only while something else holds it. */
final class Recomputed<T> {
    private final Supplier<T> builder;
    private WeakReference<T> last = new WeakReference<>(null);

    Recomputed(Supplier<T> builder) {
        this.builder = builder;
    }

    synchronized T get() {
        T value = last.get();
        if (value == null) {
            value = builder.get();
            last = new WeakReference<>(value);
        }
        return value;
    }
}
