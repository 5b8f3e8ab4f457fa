package org.lobesmith.app.studio.thumbnail;

import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Lobe;

/** The pictures shown most recently. */
final class PictureCache {
    private static final int PICTURES = 1024;

    private record Key(SameLobe lobe, Swatch.Style style, int pixels) {
        Key(Order order) {
            this(new SameLobe(order.swatch().lobe()), order.swatch().style(), order.pixels());
        }
    }

    /** Weak and by identity, so that the cache neither keeps nor compares a megabyte of texels for each dab. */
    private static final class SameLobe extends WeakReference<Lobe> {
        private final int hash;

        SameLobe(Lobe lobe) {
            super(lobe);
            hash = System.identityHashCode(lobe);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SameLobe that && hash == that.hash && refersTo(that.get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Map<Key, Image> images = new LinkedHashMap<>(16, 0.75f, true);

    Optional<Image> get(Order order) {
        return Optional.ofNullable(images.get(new Key(order)));
    }

    void put(Order order, Image image) {
        images.put(new Key(order), image);
        if (images.size() > PICTURES) {
            images.remove(images.keySet().iterator().next());
        }
    }
}
