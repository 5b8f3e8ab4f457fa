package org.lobesmith.app.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Painting;

/** What lies under a lobe's hand strokes. */
public sealed interface LobeBase {

    Painting paint();

    /**
     * What a stroke of brightness 1 paints over this base. Only proportions matter in a painting, so a brush must be
     * as strong on a dim picture as on one that peaks in the thousands.
     */
    default float white() {
        return 1;
    }

    /** A formula; parameters that are left out take their defaults. */
    record Preset(LobePreset preset, Map<String, Float> parameters) implements LobeBase {
        public Preset {
            parameters = Map.copyOf(parameters);
        }

        public Preset with(String key, float value) {
            Map<String, Float> changed = new HashMap<>(parameters);
            changed.put(key, value);
            return new Preset(preset, changed);
        }

        @Override
        public Painting paint() {
            return preset.paint(parameters);
        }
    }

    /** A round lobe, as a smooth curve through points in order of radius. It is level beyond the first and the last. */
    record Profile(List<ProfilePoint> points) implements LobeBase {
        public Profile {
            List<ProfilePoint> copy = List.copyOf(points);
            if (copy.isEmpty()
                    || IntStream.range(1, copy.size())
                            .anyMatch(at ->
                                    copy.get(at).radius() <= copy.get(at - 1).radius())) {
                throw new IllegalArgumentException("a profile has at least one point, in order of rising radius");
            }
            points = copy;
        }

        /** A monotone cubic (Fritsch and Butland 1984), which never overshoots its points. */
        public float valueAt(float radius) {
            int next = 0;
            while (next < points.size() && points.get(next).radius() < radius) {
                next++;
            }
            if (next == 0 || next == points.size()) {
                return points.get(Math.max(0, next - 1)).value();
            }
            ProfilePoint from = points.get(next - 1);
            ProfilePoint to = points.get(next);
            float span = to.radius() - from.radius();
            float t = (radius - from.radius()) / span;
            return from.value()
                    + (to.value() - from.value()) * t * t * (3 - 2 * t)
                    + span * t * (1 - t) * (tangent(next - 1) * (1 - t) - tangent(next) * t);
        }

        @Override
        public Painting paint() {
            return Painting.of((x, y) -> Rgb.grey(valueAt((float) Math.sqrt(x * x + y * y))));
        }

        private float tangent(int index) {
            if (index == 0 || index == points.size() - 1) {
                return 0;
            }
            float before = slope(points.get(index - 1), points.get(index));
            float after = slope(points.get(index), points.get(index + 1));
            return before * after > 0 ? 2 * before * after / (before + after) : 0;
        }

        private static float slope(ProfilePoint from, ProfilePoint to) {
            return (to.value() - from.value()) / (to.radius() - from.radius());
        }
    }

    /** The brightness at a radius from 0 to 1. */
    record ProfilePoint(float radius, float value) {}

    /** A picture, which the project embeds. {@code source} is the file that it came from, to reload when it changes. */
    record Image(Painting pixels, @Nullable Path source) implements LobeBase {
        @Override
        public Painting paint() {
            return pixels;
        }

        @Override
        public float white() {
            return pixels.normalisation() > 0 ? pixels.peak() : 1;
        }
    }
}
