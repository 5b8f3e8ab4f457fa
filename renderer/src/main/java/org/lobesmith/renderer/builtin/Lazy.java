package org.lobesmith.renderer.builtin;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is built on first use and then kept. */
final class Lazy<T> {
    private final Supplier<T> builder;
    private @Nullable T value;

    Lazy(Supplier<T> builder) {
        this.builder = builder;
    }

    synchronized T get() {
        if (value == null) {
            value = builder.get();
        }
        return value;
    }
}
