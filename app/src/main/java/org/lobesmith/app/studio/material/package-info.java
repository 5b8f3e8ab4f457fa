/** The material inspector and the roughness table. */
@NullMarked
package org.lobesmith.app.studio.material;

import org.jspecify.annotations.NullMarked;
