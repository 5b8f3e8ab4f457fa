/** Places and sorts particles on the CPU. */
@NullMarked
package org.lobesmith.renderer.particles;

import org.jspecify.annotations.NullMarked;
