/** The lists of lobes, and of materials that have no slot yet. */
@NullMarked
package org.lobesmith.app.studio.library;

import org.jspecify.annotations.NullMarked;
