/** Thin, closeable wrappers over OpenGL 4.1 objects. */
@NullMarked
package org.lobesmith.renderer.gl;

import org.jspecify.annotations.NullMarked;
