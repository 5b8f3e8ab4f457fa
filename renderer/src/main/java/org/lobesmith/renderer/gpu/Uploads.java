package org.lobesmith.renderer.gpu;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.lobesmith.renderer.gl.GlObject;

/** GPU copies of immutable values. A copy lives while some picture holds it, and a few more wait in case they return. */
final class Uploads<K, V extends GlObject> implements GlObject {
    private final int spares;
    private final Function<K, V> upload;
    private final Map<K, V> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Object, Set<K>> holds = new HashMap<>();

    Uploads(int spares, Function<K, V> upload) {
        this.spares = spares;
        this.upload = upload;
    }

    V hold(Object holder, K key) {
        holds.computeIfAbsent(holder, unused -> new HashSet<>()).add(key);
        return leastRecentFirst.computeIfAbsent(key, upload);
    }

    /** Lets go of all that a holder has. Nothing is freed before {@link #sweep}. */
    void release(Object holder) {
        holds.remove(holder);
    }

    void sweep() {
        List<K> unheld = leastRecentFirst.keySet().stream()
                .filter(key -> holds.values().stream().noneMatch(held -> held.contains(key)))
                .toList();
        for (K key : unheld.subList(0, Math.max(0, unheld.size() - spares))) {
            Objects.requireNonNull(leastRecentFirst.remove(key)).close();
        }
    }

    @Override
    public void close() {
        leastRecentFirst.values().forEach(GlObject::close);
        leastRecentFirst.clear();
    }
}
