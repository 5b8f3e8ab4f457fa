package org.lobesmith.renderer.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** An axis-aligned box. */
public record Box(Vec3 min, Vec3 max) {
    public static final Box UNIT = new Box(Vec3.all(-1), Vec3.ONE);

    /** The box between two opposite corners, given in either order. */
    public static Box between(Vec3 a, Vec3 b) {
        return new Box(a.min(b), a.max(b));
    }

    /** The box around XYZ triples. */
    public static Box around(float[] points) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int at = 0; at < points.length; at += 3) {
            point.set(points[at], points[at + 1], points[at + 2]);
            min.min(point);
            max.max(point);
        }
        return new Box(Vec3.of(min), Vec3.of(max));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5f);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public float longestSide() {
        return Math.max(max.x() - min.x(), Math.max(max.y() - min.y(), max.z() - min.z()));
    }

    /** The radius of the sphere through the corners. */
    public float radius() {
        return size().length() / 2;
    }

    /** How far a point is from the box; 0 inside it. */
    public float distanceTo(Vec3 point) {
        return min.minus(point).max(point.minus(max)).max(Vec3.ZERO).length();
    }

    /** How far a point is from the farthest corner. */
    public float farthestFrom(Vec3 point) {
        return max.minus(point).max(point.minus(min)).length();
    }

    public List<Vec3> corners() {
        return IntStream.range(0, 8)
                .mapToObj(bits -> new Vec3(
                        ((bits & 1) == 0 ? min : max).x(),
                        ((bits & 2) == 0 ? min : max).y(),
                        ((bits & 4) == 0 ? min : max).z()))
                .toList();
    }

    public Box union(Box other) {
        return new Box(min.min(other.min), max.max(other.max));
    }

    public Box grown(float margin) {
        return new Box(min.minus(Vec3.all(margin)), max.plus(Vec3.all(margin)));
    }

    public Box transformed(Matrix4fc transform) {
        Vector3f low = min.toJoml();
        Vector3f high = max.toJoml();
        transform.transformAab(low, high, low, high);
        return new Box(Vec3.of(low), Vec3.of(high));
    }
}
