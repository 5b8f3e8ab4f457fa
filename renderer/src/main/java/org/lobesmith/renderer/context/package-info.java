/** Windowless OpenGL 4.1 core contexts, one class per platform. */
@NullMarked
package org.lobesmith.renderer.context;

import org.jspecify.annotations.NullMarked;
