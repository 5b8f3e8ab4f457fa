/** Small plots, and a curve with points to drag. */
@NullMarked
package org.lobesmith.ui.plot;

import org.jspecify.annotations.NullMarked;
