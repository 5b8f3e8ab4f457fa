/** A view of the packed table. */
@NullMarked
package org.lobesmith.app.studio.atlas;

import org.jspecify.annotations.NullMarked;
