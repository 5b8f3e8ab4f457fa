package org.lobesmith.renderer.builtin;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.lobesmith.renderer.builtin.MeshBuilder.Vertex;
import org.lobesmith.renderer.scene.Vec3;

/** A solid of revolution, drawn from top to bottom as arcs that straight lines join. */
final class Lathe {
    private static final double MOST_DEGREES_A_STEP = 15;
    private static final double LONGEST_STEP = 0.05;

    /** A point of the outline; x is the distance from the axis, and {@code along} the outline's length so far. */
    private record Station(Vector2f point, Vector2f normal, float along) {}

    private final List<Station> outline = new ArrayList<>();

    /** Adds an arc. Its angles are those of the normal, in degrees from straight up; a negative radius is concave. */
    Lathe arc(double x, double y, double radius, double from, double to) {
        double degrees = Math.abs(to - from);
        double length = Math.abs(radius) * Math.toRadians(degrees);
        int steps = (int) Math.ceil(Math.max(degrees / MOST_DEGREES_A_STEP, length / LONGEST_STEP));
        for (int step = 0; step <= steps; step++) {
            double angle = from + (to - from) * step / Math.max(1, steps);
            // The poles lie exactly on the axis, so that the mesh is closed.
            Vector2f normal = new Vector2f(angle % 180 == 0 ? 0 : (float) Math.sin(Math.toRadians(angle)), (float)
                    Math.cos(Math.toRadians(angle)));
            add(new Vector2f((float) x, (float) y).fma((float) radius, normal), normal);
        }
        return this;
    }

    /** Adds the centre of a flat top. */
    Lathe top(double y) {
        return arc(0, y, 0, 0, 0);
    }

    /** Adds the centre of a flat underside. */
    Lathe bottom(double y) {
        return arc(0, y, 0, 180, 180);
    }

    /** Turns the outline about an axis through the origin. U runs round it, and v down the outline by length. */
    MeshBuilder turn(MeshBuilder mesh, Vec3 axis, int columns) {
        Quaternionf tilt = new Quaternionf().rotationTo(new Vector3f(0, 1, 0), axis.toJoml());
        float length = outline.get(outline.size() - 1).along;
        return mesh.addGrid(columns, outline.size() - 1, (column, row) -> {
            Station station = outline.get(row);
            double longitude = 2 * Math.PI * ((double) (column % columns) / columns - 0.5);
            return new Vertex(
                    swept(station.point, longitude, tilt),
                    swept(station.normal, longitude, tilt),
                    (float) column / columns,
                    station.along / length);
        });
    }

    private void add(Vector2f point, Vector2f normal) {
        if (outline.isEmpty()) {
            outline.add(new Station(point, normal, 0));
            return;
        }
        Station last = outline.get(outline.size() - 1);
        if (last.point.distance(point) > 1e-5f) {
            outline.add(new Station(point, normal, last.along + last.point.distance(point)));
        }
    }

    private static Vec3 swept(Vector2f flat, double longitude, Quaternionf tilt) {
        Vector3f turned =
                new Vector3f(flat.x * (float) Math.sin(longitude), flat.y, flat.x * (float) Math.cos(longitude));
        return Vec3.of(turned.rotate(tilt).add(0, 0, 0)); // adding 0 turns -0 into 0
    }
}
