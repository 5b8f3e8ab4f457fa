/** The entry point. */
@NullMarked
package org.lobesmith.app;

import org.jspecify.annotations.NullMarked;
