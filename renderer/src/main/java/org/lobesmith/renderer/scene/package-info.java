/** What a frame shows, as immutable values. Units are metres, and up is +Y. */
@NullMarked
package org.lobesmith.renderer.scene;

import org.jspecify.annotations.NullMarked;
