package org.lobesmith.renderer.material;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lobesmith.renderer.image.Rgb;

/**
 * The specular model on the CPU, for plots and as the oracle of {@code shading.glsl}. Directions are unit vectors in
 * the tangent frame, pointing away from the surface.
 */
public record Reflectance(Painting painting, float roughness) {

    /** How far roughness spreads the painting's slopes: {@code a = 2 * alpha}. */
    public float stretch() {
        return 2 * roughness * roughness;
    }

    /** The point of the disc that a half vector reads. */
    public Vector2f discPoint(Vector3fc half) {
        Vector3f m = unstretched(half).normalize();
        return new Vector2f(-m.x, -m.y);
    }

    /** The half vector that reads a point of the disc. */
    public Vector3f halfVector(float x, float y) {
        float z = (float) Math.sqrt(Math.max(1e-8f, 1 - x * x - y * y));
        return new Vector3f(-stretch() * x, -stretch() * y, z).normalize();
    }

    /** Returns D, the distribution of microfacet normals. */
    public Rgb distribution(Vector3fc half) {
        Vector2f q = discPoint(half);
        float spread = stretch() * unstretched(half).lengthSquared();
        return painting.sample(q.x, q.y).times(painting.normalisation() / ((float) Math.PI * spread * spread));
    }

    /** Returns V, height-correlated Smith masking over {@code 4 * l.z * v.z}. */
    public float visibility(Vector3fc light, Vector3fc view) {
        Masking masking = painting.masking();
        return 0.25f
                / (masking.sigma(view, stretch()) * light.z()
                        + masking.sigma(light, stretch()) * view.z()
                        - light.z() * view.z());
    }

    /** Returns {@code D * V * F * l.z}: the radiance of the highlight under an illuminance of 1. */
    public Rgb highlight(Vector3fc light, Vector3fc view, Rgb specularColour) {
        if (light.z() <= 0 || view.z() <= 0) {
            return Rgb.BLACK;
        }
        Vector3f half = new Vector3f(light).add(view).normalize();
        Rgb fresnel = specularColour.mix(Rgb.WHITE, (float) Math.pow(Math.max(0, 1 - half.dot(light)), 5));
        return distribution(half).times(fresnel).times(visibility(light, view) * light.z());
    }

    /** The share of a uniform environment that reaches the viewer at F = 1, from samples of this painting. */
    public Rgb reflectedEnergy(Vector3fc view, List<LobeSampler.Sample> samples) {
        Rgb sum = Rgb.BLACK;
        for (LobeSampler.Sample sample : samples) {
            Vector3f half = halfVector(sample.x(), sample.y());
            float facing = half.dot(view);
            Vector3f light = new Vector3f(half).mul(2 * facing).sub(view);
            if (light.z > 0) {
                float weight = 4 * visibility(light, view) * light.z * facing / half.z;
                sum = sum.plus(sample.colour().times(weight / samples.size()));
            }
        }
        return sum;
    }

    private Vector3f unstretched(Vector3fc half) {
        return new Vector3f(half.x() / stretch(), half.y() / stretch(), half.z());
    }
}
