/** The command line: one class per command. Nothing here loads JavaFX. */
@NullMarked
package org.lobesmith.app.cli;

import org.jspecify.annotations.NullMarked;
