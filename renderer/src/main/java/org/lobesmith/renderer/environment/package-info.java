/** Takes a panorama apart on the CPU: its sun, the light that remains, and that light's irradiance. */
@NullMarked
package org.lobesmith.renderer.environment;

import org.jspecify.annotations.NullMarked;
