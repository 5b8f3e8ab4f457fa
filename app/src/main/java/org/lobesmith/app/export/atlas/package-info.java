/** The atlas: its tables, its manifest and its shader library. */
@NullMarked
package org.lobesmith.app.export.atlas;

import org.jspecify.annotations.NullMarked;
