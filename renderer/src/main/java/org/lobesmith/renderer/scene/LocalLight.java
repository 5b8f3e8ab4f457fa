package org.lobesmith.renderer.scene;

/** A light that has a place, and fades to nothing at a range. */
public sealed interface LocalLight extends Light permits PointLight, SpotLight {
    Vec3 position();

    float range();
}
