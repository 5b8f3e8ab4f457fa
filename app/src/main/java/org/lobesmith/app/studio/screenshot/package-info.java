/** Finished pictures of the viewport at an exact size. */
@NullMarked
package org.lobesmith.app.studio.screenshot;

import org.jspecify.annotations.NullMarked;
