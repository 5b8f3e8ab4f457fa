/** Exporting from the editor, and the preview of a table that is about to be imported. */
@NullMarked
package org.lobesmith.app.studio.export;

import org.jspecify.annotations.NullMarked;
