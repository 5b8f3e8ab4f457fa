/**
 * Painting on a lobe, with no user interface. A {@link org.lobesmith.app.paint.Tool} starts a gesture, which traces a
 * mask under the pointer and lays an ink through it on the lobe's strokes.
 */
@NullMarked
package org.lobesmith.app.paint;

import org.jspecify.annotations.NullMarked;
