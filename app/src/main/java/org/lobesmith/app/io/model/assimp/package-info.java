/** The child process that runs Assimp, which may crash on a damaged file, and the plain arrays that it returns. */
@NullMarked
package org.lobesmith.app.io.model.assimp;

import org.jspecify.annotations.NullMarked;
