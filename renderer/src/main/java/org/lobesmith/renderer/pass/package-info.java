/** The passes of a frame, one class each. {@code Pipeline} lists them in order. */
@NullMarked
package org.lobesmith.renderer.pass;

import org.jspecify.annotations.NullMarked;
