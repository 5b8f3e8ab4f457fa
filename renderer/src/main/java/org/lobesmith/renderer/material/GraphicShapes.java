package org.lobesmith.renderer.material;

import static org.lobesmith.renderer.material.ShapeMath.bell;
import static org.lobesmith.renderer.material.ShapeMath.grey;
import static org.lobesmith.renderer.material.ShapeMath.inside;
import static org.lobesmith.renderer.material.ShapeMath.length;
import static org.lobesmith.renderer.material.ShapeMath.rainbow;
import static org.lobesmith.renderer.material.ShapeMath.random;
import static org.lobesmith.renderer.material.ShapeMath.square;

import java.util.stream.IntStream;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting.Shape;

/** The stylised presets, drawn straight on the disc from signed distances. */
final class GraphicShapes {
    private GraphicShapes() {}

    /** Nested spots. Each brightens outwards by as much as the disc's projection dims it, so it is flat on a model. */
    static Shape toon(float size, float softness, int bands) {
        return (x, y) -> {
            double radius = length(x, y);
            double level = 0;
            for (int band = 1; band <= bands; band++) {
                level +=
                        inside(radius - size * Math.sqrt((band - 0.35) / (bands - 0.35)), softness) / (1 << (2 * band));
            }
            return grey(level / square(1 - square(Math.min(radius, size))));
        };
    }

    static Shape ring(float radius, float width, float core, float hueDegrees, float saturation) {
        Rgb colour = rainbow(hueDegrees, saturation);
        return (x, y) -> {
            double distance = length(x, y);
            return colour.times((float) bell((distance - radius) / width))
                    .plus(grey(core * bell(distance / (0.28 * radius))));
        };
    }

    /** One point is always upwards. Sharpness runs from a plump straight-sided star to thin concave rays. */
    static Shape star(int points, float size, float sharpness, float glow) {
        double[] sin = IntStream.range(0, points)
                .mapToDouble(point -> StrictMath.sin(2 * Math.PI * point / points))
                .toArray();
        double[] cos = IntStream.range(0, points)
                .mapToDouble(point -> StrictMath.cos(2 * Math.PI * point / points))
                .toArray();
        double rootWidth = size * (1.9 - 1.1 * sharpness) / points;
        return (x, y) -> {
            int nearest = 0;
            for (int point = 1; point < points; point++) {
                if (x * sin[point] + y * cos[point] > x * sin[nearest] + y * cos[nearest]) {
                    nearest = point;
                }
            }
            double along = x * sin[nearest] + y * cos[nearest];
            double across = Math.abs(x * cos[nearest] - y * sin[nearest]);
            double left = Math.max(0, 1 - along / size);
            double halfWidth = rootWidth * left * (1 - sharpness + sharpness * left * left * left);
            double cover = inside(across - halfWidth, 0) - inside(across + halfWidth, 0);
            return grey(Math.max(cover, glow * 0.5 * bell(length(x, y) / (0.42 * size))));
        };
    }

    /** One flake in each cell of a grid, over a faint sheen. */
    static Shape glitter(int density, float saturation, int seed) {
        return (x, y) -> {
            double u = (x + 1) / 2 * density;
            double v = (y + 1) / 2 * density;
            int cell = ((int) v) * density + (int) u;
            double radius = 0.12 + 0.2 * square(random(cell, seed, 0));
            double centreU = (int) u + 0.5 + (1 - 2.2 * radius) * (random(cell, seed, 1) - 0.5);
            double centreV = (int) v + 0.5 + (1 - 2.2 * radius) * (random(cell, seed, 2) - 0.5);
            double cover = inside((length(u - centreU, v - centreV) - radius) * 2 / density, 0);
            Rgb sheen = grey(0.015 * MicrofacetShapes.ggx(x, y, 0.8, 0.8));
            if (cover == 0) {
                return sheen;
            }
            double level =
                    cover * (0.15 + 0.85 * square(random(cell, seed, 3))) * Math.max(0, 1 - (x * x + y * y) / 0.8);
            return sheen.plus(rainbow(360 * random(cell, seed, 4), saturation).times((float) level));
        };
    }

    /** The window that cartoons reflect in anything shiny, brighter towards the sky. */
    static Shape window(int panes, float size, float bars, float softness) {
        double pitch = 2.0 * size / panes;
        double corner = 0.1 * pitch;
        double straight = pitch * (1 - bars) / 2 - corner;
        return (x, y) -> {
            double dx = Math.abs(fromPaneCentre(x, pitch, panes)) - straight;
            double dy = Math.abs(fromPaneCentre(y, pitch, panes)) - straight;
            double distance = length(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - corner;
            return grey(inside(distance, softness / panes) * (1 + 0.35 * y / size));
        };
    }

    /** A square on its corner, with a half disc on each upper side. */
    static Shape heart(float size, float softness, float glow) {
        double side = size * 1.15;
        return (x, y) -> {
            double height = y + 0.72 * side;
            double u = (height + Math.abs(x)) / Math.sqrt(2);
            double v = (height - Math.abs(x)) / Math.sqrt(2);
            double distance = u > side
                    ? length(u - side, v - side / 2) - side / 2
                    : (u > 0 ? Math.max(-v, v - side) : length(u, v));
            boolean inCleft = u > side - 0.2 && v > side / 2 && u <= side;
            double outline = inCleft ? -length(side - u, side - v) : distance;
            return grey(Math.max(inside(outline, softness), glow * 0.5 * bell(Math.max(0, outline) / (0.25 * size))));
        };
    }

    /** A disc with a bite out of its lower right. */
    static Shape crescent(float size, float thickness, float softness) {
        double shift = size * (thickness - 0.1) / Math.sqrt(2) + 0.02;
        return (x, y) ->
                grey(inside(Math.max(length(x, y) - size, 0.92 * size - length(x - shift, y + shift)), softness));
    }

    private static double fromPaneCentre(double position, double pitch, int panes) {
        double pane = Math.max(0, Math.min(panes - 1, Math.floor(position / pitch + panes / 2.0)));
        return position - (pane + 0.5 - panes / 2.0) * pitch;
    }
}
