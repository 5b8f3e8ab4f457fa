/** The surface that a lobe is painted on. */
@NullMarked
package org.lobesmith.ui.paint;

import org.jspecify.annotations.NullMarked;
