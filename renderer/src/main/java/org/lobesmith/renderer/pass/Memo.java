package org.lobesmith.renderer.pass;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the last result of some work, and does the work again only when its inputs differ. */
final class Memo<K, V> {
    private @Nullable K inputs;
    private @Nullable V result;

    V get(K newInputs, Supplier<V> work) {
        V known = result;
        if (known == null || !newInputs.equals(inputs)) {
            forget();
            known = work.get();
            result = known;
        }
        // Keeping the newest of equal inputs lets the next comparison end at their identity.
        inputs = newInputs;
        return known;
    }

    void forget() {
        result = null;
    }
}
