/** The slot table's panel, commands and dialogs, and what the other panels of the table share. */
@NullMarked
package org.lobesmith.app.studio.slots;

import org.jspecify.annotations.NullMarked;
