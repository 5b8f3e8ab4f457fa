/** The life of a document: opening, saving, recovery, and files that change or go missing. */
@NullMarked
package org.lobesmith.app.studio.file;

import org.jspecify.annotations.NullMarked;
