/** The live picture of the scene, and everything that the pointer does in it. */
@NullMarked
package org.lobesmith.app.studio.viewport;

import org.jspecify.annotations.NullMarked;
