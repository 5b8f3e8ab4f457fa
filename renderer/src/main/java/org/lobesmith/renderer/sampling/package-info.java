/** Numbers that look random or spread evenly, and are the same on every machine. */
@NullMarked
package org.lobesmith.renderer.sampling;

import org.jspecify.annotations.NullMarked;
