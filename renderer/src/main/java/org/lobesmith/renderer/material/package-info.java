/** The material model: painted lobes, tints, roughness, and their packing into slot words. */
@NullMarked
package org.lobesmith.renderer.material;

import org.jspecify.annotations.NullMarked;
