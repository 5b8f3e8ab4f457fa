package org.lobesmith.renderer.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.joml.Matrix4f;

/** Scales, then turns about X, Y and Z in that order, then moves. A negative scale mirrors. */
@RecordBuilder
public record Transform(Vec3 position, Vec3 rotationDegrees, Vec3 scale) implements TransformBuilder.With {
    public static final Transform IDENTITY = new Transform(Vec3.ZERO, Vec3.ZERO, Vec3.ONE);

    public Matrix4f matrix() {
        Vec3 radians = rotationDegrees.times((float) Math.PI / 180);
        return new Matrix4f()
                .translation(position.toJoml())
                .rotateZYX(radians.toJoml())
                .scale(scale.toJoml());
    }
}
