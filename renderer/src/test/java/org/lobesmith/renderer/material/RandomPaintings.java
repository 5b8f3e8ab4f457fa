package org.lobesmith.renderer.material;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.lobesmith.renderer.image.Rgb;

/** Seeded paintings of a few coloured blobs, anywhere on the disc. */
public final class RandomPaintings {
    private record Blob(float x, float y, float width, Rgb colour) {}

    private RandomPaintings() {}

    public static Painting of(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Blob> blobs = Stream.generate(() -> new Blob(
                        random.nextFloat(-0.7f, 0.7f),
                        random.nextFloat(-0.7f, 0.7f),
                        random.nextFloat(0.08f, 0.4f),
                        new Rgb(random.nextFloat(), random.nextFloat(), random.nextFloat())))
                .limit(random.nextInt(1, 5))
                .toList();
        return Painting.of((x, y) -> blobs.stream()
                .map(blob -> blob.colour.times(
                        (float) Math.exp(-Vector2f.distanceSquared(x, y, blob.x, blob.y) / (blob.width * blob.width))))
                .reduce(Rgb.BLACK, Rgb::plus));
    }
}
