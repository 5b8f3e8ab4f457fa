/** A frame's materials, geometry, lights and environment, as the GPU holds them. */
@NullMarked
package org.lobesmith.renderer.gpu;

import org.jspecify.annotations.NullMarked;
