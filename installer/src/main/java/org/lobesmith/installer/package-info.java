/** Builds the self-contained application and each system's package, with the JDK's own tools. */
@NullMarked
package org.lobesmith.installer;

import org.jspecify.annotations.NullMarked;
