/** The project as an immutable value, its edits and their history. Paths in it are absolute. */
@NullMarked
package org.lobesmith.app.document;

import org.jspecify.annotations.NullMarked;
