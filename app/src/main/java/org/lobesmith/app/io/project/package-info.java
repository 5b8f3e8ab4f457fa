/** The project file. Each class reads and writes one part of it, so a key's two sides stand together. */
@NullMarked
package org.lobesmith.app.io.project;

import org.jspecify.annotations.NullMarked;
