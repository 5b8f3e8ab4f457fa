package org.lobesmith.renderer.environment;

import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.Vec3;

/** Light from one direction. */
record Beam(Vec3 towards, Rgb illuminance) {}
