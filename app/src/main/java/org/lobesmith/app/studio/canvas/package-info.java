/** Making a lobe: its canvas, its base, painting on the model, and its image files. */
@NullMarked
package org.lobesmith.app.studio.canvas;

import org.jspecify.annotations.NullMarked;
