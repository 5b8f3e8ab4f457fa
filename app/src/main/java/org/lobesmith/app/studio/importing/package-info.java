/** Bringing files into the editor: one class that takes them in, and one for each kind. */
@NullMarked
package org.lobesmith.app.studio.importing;

import org.jspecify.annotations.NullMarked;
