package org.lobesmith.renderer.builtin;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Model;
import org.lobesmith.renderer.scene.Vec3;

/** Collects parametric patches into one mesh. */
final class MeshBuilder {
    /** A point of a surface, with its place on a map. */
    record Vertex(Vec3 position, Vec3 normal, float u, float v) {}

    /** Seen from the front, u runs right and v runs down, each from 0 to 1. */
    @FunctionalInterface
    interface Patch {
        Vertex at(float u, float v);
    }

    /** Seen from the front, columns count rightwards and rows downwards. */
    @FunctionalInterface
    interface Grid<T> {
        T at(int column, int row);
    }

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    MeshBuilder add(int columns, int rows, Patch patch) {
        return addGrid(columns, rows, (column, row) -> patch.at((float) column / columns, (float) row / rows));
    }

    /** Adds a grid whose columns wrap round and whose end rows are poles, with normals from neighbouring points. */
    MeshBuilder addTube(int columns, int rows, Grid<Vec3> surface) {
        Vec3[][] points = new Vec3[rows + 1][columns];
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column < columns; column++) {
                points[row][column] = surface.at(column, row);
            }
        }
        return addGrid(columns, rows, (column, row) -> {
            Vec3[] ring = points[Math.max(1, Math.min(rows - 1, row))];
            int at = column % columns;
            Vec3 right = ring[(at + 1) % columns].minus(ring[(at + columns - 1) % columns]);
            Vec3 down = points[Math.min(rows, row + 1)][at].minus(points[Math.max(0, row - 1)][at]);
            return new Vertex(
                    points[row][at], down.cross(right).normalized(), (float) column / columns, (float) row / rows);
        });
    }

    MeshBuilder addGrid(int columns, int rows, Grid<Vertex> grid) {
        int first = vertices.size();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                vertices.add(grid.at(column, row));
                if (row < rows && column < columns) {
                    int topLeft = first + row * (columns + 1) + column;
                    int bottomLeft = topLeft + columns + 1;
                    indices.add(topLeft).add(bottomLeft).add(topLeft + 1);
                    indices.add(topLeft + 1).add(bottomLeft).add(bottomLeft + 1);
                }
            }
        }
        return this;
    }

    Model.Part part(String name) {
        return new Model.Part(name, build(), Maps.NONE);
    }

    Mesh build() {
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer coordinates = FloatBuffer.allocate(2 * vertices.size());
        for (Vertex vertex : vertices) {
            positions
                    .put(vertex.position().x())
                    .put(vertex.position().y())
                    .put(vertex.position().z());
            normals.put(vertex.normal().x())
                    .put(vertex.normal().y())
                    .put(vertex.normal().z());
            coordinates.put(vertex.u()).put(vertex.v());
        }
        return new Mesh(
                positions.array(),
                normals.array(),
                coordinates.array(),
                null,
                indices.build().toArray());
    }
}
