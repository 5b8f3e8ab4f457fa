/** The list of what is in the scene, and a form for each kind of thing. */
@NullMarked
package org.lobesmith.app.studio.scene;

import org.jspecify.annotations.NullMarked;
