/** What is asked of the renderer, and what it answers. */
@NullMarked
package org.lobesmith.renderer.frame;

import org.jspecify.annotations.NullMarked;
