/** Small pictures of materials and lobes, made in the background. */
@NullMarked
package org.lobesmith.app.studio.thumbnail;

import org.jspecify.annotations.NullMarked;
