/** The renderer's facade: open a {@link org.lobesmith.renderer.Renderer} and give it frames. */
@NullMarked
package org.lobesmith.renderer;

import org.jspecify.annotations.NullMarked;
