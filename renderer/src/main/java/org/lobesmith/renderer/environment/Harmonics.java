package org.lobesmith.renderer.environment;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lobesmith.renderer.image.Rgb;

/** Light from all round, as its sums over directions against the polynomials 1, x, y and z, and their products. */
public record Harmonics(List<Moments> channels) {

    /** One channel. Held as a vector and a matrix, the sums turn as directions do. */
    record Moments(float total, Vector3fc first, Matrix3f second) {
        float[] coefficients() {
            return new float[] {
                total,
                first.x(),
                first.y(),
                first.z(),
                second.m01,
                second.m12,
                second.m20,
                second.m00 - second.m11,
                3 * second.m22 - total
            };
        }
    }

    static Harmonics of(List<Beam> beams) {
        return new Harmonics(List.of(sum(beams, Rgb::r), sum(beams, Rgb::g), sum(beams, Rgb::b)));
    }

    private static Moments sum(List<Beam> beams, ToDoubleFunction<Rgb> channel) {
        float total = 0;
        Vector3f first = new Vector3f();
        Matrix3f second = new Matrix3f().zero();
        for (Beam beam : beams) {
            float light = (float) channel.applyAsDouble(beam.illuminance());
            Vector3f d = beam.towards().toJoml();
            total += light;
            first.fma(light, d);
            second.add(new Matrix3f(d, d, d).scale(light * d.x, light * d.y, light * d.z));
        }
        return new Moments(total, first, second);
    }

    public Harmonics turnedAboutY(float radians) {
        Matrix3f turn = new Matrix3f().rotationY(radians);
        return new Harmonics(channels.stream()
                .map(moments -> new Moments(
                        moments.total,
                        moments.first.mul(turn, new Vector3f()),
                        new Matrix3f(turn).mul(moments.second).rotateY(-radians)))
                .toList());
    }

    /** Nine coefficients, in the order of {@code harmonics.glsl}. */
    public List<Rgb> coefficients() {
        float[] red = channels.get(0).coefficients();
        float[] green = channels.get(1).coefficients();
        float[] blue = channels.get(2).coefficients();
        return IntStream.range(0, red.length)
                .mapToObj(index -> new Rgb(red[index], green[index], blue[index]))
                .toList();
    }
}
