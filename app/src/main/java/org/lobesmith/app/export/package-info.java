/** Exports: the list of targets, and writing their files into a folder whole or not at all. */
@NullMarked
package org.lobesmith.app.export;

import org.jspecify.annotations.NullMarked;
