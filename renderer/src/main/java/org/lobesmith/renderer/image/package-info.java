/** Colours and pictures held in plain arrays. */
@NullMarked
package org.lobesmith.renderer.image;

import org.jspecify.annotations.NullMarked;
