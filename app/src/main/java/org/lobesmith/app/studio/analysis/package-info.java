/** Understanding a lobe: how it looks across roughness, where it sends light, and how far it is from GGX. */
@NullMarked
package org.lobesmith.app.studio.analysis;

import org.jspecify.annotations.NullMarked;
