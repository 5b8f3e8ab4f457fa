package org.lobesmith.renderer.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A point or direction that compares by value. JOML does the heavier arithmetic. */
public record Vec3(float x, float y, float z) {
    public static final Vec3 ZERO = all(0);
    public static final Vec3 ONE = all(1);

    public static Vec3 all(float value) {
        return new Vec3(value, value, value);
    }

    public static Vec3 of(Vector3fc vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    public Vector3f toJoml() {
        return new Vector3f(x, y, z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public float length() {
        return (float) Math.sqrt((double) x * x + (double) y * y + (double) z * z);
    }

    public Vec3 normalized() {
        return times(1 / length());
    }

    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }
}
