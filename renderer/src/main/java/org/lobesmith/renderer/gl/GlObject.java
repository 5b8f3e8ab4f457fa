package org.lobesmith.renderer.gl;

/** Something that holds GPU memory until it is closed. */
public interface GlObject extends AutoCloseable {
    @Override
    void close();
}
