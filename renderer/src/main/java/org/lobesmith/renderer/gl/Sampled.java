package org.lobesmith.renderer.gl;

/** Something that a shader reads through a sampler. */
public interface Sampled extends GlObject {
    void bindTo(int unit);
}
