package org.lobesmith.renderer.pass;

import org.lobesmith.renderer.gl.Texture;

/** The picture before tone mapping: premultiplied, with coverage in alpha. */
record Radiance(Texture texture) implements Output {}
