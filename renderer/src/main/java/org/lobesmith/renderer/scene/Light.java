package org.lobesmith.renderer.scene;

import org.lobesmith.renderer.image.Rgb;

/** A punctual light. {@code softnessDegrees} is the angle that it seems to span, which widens its shadows' edges. */
public sealed interface Light permits DirectionalLight, LocalLight {
    float DEFAULT_SOFTNESS_DEGREES = 2;

    Rgb color();

    float intensity();

    boolean shadows();

    float softnessDegrees();
}
