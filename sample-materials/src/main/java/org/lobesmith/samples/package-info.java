/** The sample projects and the starter library. */
@NullMarked
package org.lobesmith.samples;

import org.jspecify.annotations.NullMarked;
