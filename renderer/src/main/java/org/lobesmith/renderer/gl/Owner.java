package org.lobesmith.renderer.gl;

import java.util.ArrayDeque;
import java.util.Deque;

/** A GL object made of others, which it closes in reverse order. */
public abstract class Owner implements GlObject {
    private final Deque<GlObject> owned = new ArrayDeque<>();

    protected final <T extends GlObject> T own(T object) {
        owned.push(object);
        return object;
    }

    @Override
    public final void close() {
        while (!owned.isEmpty()) {
            owned.pop().close();
        }
    }
}
