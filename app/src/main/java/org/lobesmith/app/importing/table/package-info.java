/** Takes a table back in, from an atlas or a spreadsheet, as a list of changes to preview. */
@NullMarked
package org.lobesmith.app.importing.table;

import org.jspecify.annotations.NullMarked;
