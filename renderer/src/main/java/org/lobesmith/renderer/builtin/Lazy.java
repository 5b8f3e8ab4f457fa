package org.lobesmith.renderer.builtin;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is built on first use and then kept. */
public final class Lazy<T> {
    private final Supplier<T> builder;
    private @Nullable T value;

    public Lazy(Supplier<T> builder) {
        this.builder = builder;
    }

    public synchronized T get() {
        if (value == null) {
            value = builder.get();
        }
        return value;
    }
}
