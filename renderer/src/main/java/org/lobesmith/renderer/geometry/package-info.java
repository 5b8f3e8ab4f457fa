/** Prepares meshes and strands for drawing, on the CPU. */
@NullMarked
package org.lobesmith.renderer.geometry;

import org.jspecify.annotations.NullMarked;
