/** Loads the files that a scene refers to, once each, and builds the renderer's scene from them. */
@NullMarked
package org.lobesmith.app.io.assets;

import org.jspecify.annotations.NullMarked;
