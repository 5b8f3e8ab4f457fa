/** Layouts, styles and controls that know no domain type. */
@NullMarked
package org.lobesmith.ui;

import org.jspecify.annotations.NullMarked;
