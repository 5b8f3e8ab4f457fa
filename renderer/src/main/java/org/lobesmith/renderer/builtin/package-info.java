/** Procedural meshes and light rigs that need no file. */
@NullMarked
package org.lobesmith.renderer.builtin;

import org.jspecify.annotations.NullMarked;
