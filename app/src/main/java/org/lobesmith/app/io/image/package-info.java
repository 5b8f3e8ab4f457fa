/** Picture files, through stb and tinyexr. */
@NullMarked
package org.lobesmith.app.io.image;

import org.jspecify.annotations.NullMarked;
