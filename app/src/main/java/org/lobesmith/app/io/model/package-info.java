/** Models and hair files, as the renderer's parts with the materials that their files describe. */
@NullMarked
package org.lobesmith.app.io.model;

import org.jspecify.annotations.NullMarked;
