/** Exporting from the editor. */
@NullMarked
package org.lobesmith.app.studio.export;

import org.jspecify.annotations.NullMarked;
