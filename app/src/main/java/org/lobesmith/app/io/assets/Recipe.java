package org.lobesmith.app.io.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lobesmith.app.io.image.IdMaps;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.image.Panorama;
import org.lobesmith.app.io.image.Textures;
import org.lobesmith.app.io.model.ModelFile;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Geometry;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Strands;

/** How to get a value from a file. Equal recipes share one value. */
sealed interface Recipe<T> {
    Path file();

    T load(Progress progress);

    /** Roughly how much memory the value holds. */
    long bytes(T value);

    /** The other files whose change, or arrival, outdates the value. */
    default Stream<Path> companions(T value) {
        return Stream.empty();
    }

    /** A model or a groom. */
    record Model(Path file) implements Recipe<ModelFile> {
        @Override
        public ModelFile load(Progress progress) {
            return ModelFile.read(file, progress);
        }

        @Override
        public long bytes(ModelFile model) {
            long textures = model.parts().stream()
                    .flatMap(part -> Stream.of(
                            part.maps().albedo(),
                            part.maps().normal(),
                            part.maps().roughness(),
                            part.maps().occlusion(),
                            part.metalMask()))
                    .filter(Objects::nonNull)
                    .distinct()
                    .mapToLong(image -> image.rgba().length)
                    .sum();
            return textures
                    + model.parts().stream()
                            .mapToLong(part -> shapeBytes(part.geometry()))
                            .sum();
        }

        @Override
        public Stream<Path> companions(ModelFile model) {
            return Stream.concat(model.companions().stream(), model.absent().stream());
        }

        private static long shapeBytes(Geometry geometry) {
            return geometry instanceof Mesh mesh
                    ? 32L * mesh.vertexCount() + 12L * mesh.triangleCount()
                    : 16L * ((Strands) geometry).widths().length;
        }
    }

    /** A lat-long environment. */
    record Environment(Path file) implements Recipe<Panorama> {
        @Override
        public Panorama load(Progress progress) {
            return Panorama.read(file);
        }

        @Override
        public long bytes(Panorama panorama) {
            return (long) Float.BYTES * panorama.radiance().rgba().length;
        }
    }

    /** An albedo map. */
    record ColourMap(Path file, boolean flipped) implements Recipe<ColourMap.Loaded> {
        record Loaded(ByteImage image, boolean opaque) {}

        @Override
        public Loaded load(Progress progress) {
            ByteImage image = Images.readSrgb(file);
            return new Loaded(flipped ? Textures.upsideDown(image) : image, Textures.isOpaque(image));
        }

        @Override
        public long bytes(Loaded map) {
            return map.image().rgba().length;
        }
    }

    /** A normal, roughness or occlusion map. */
    record DataMap(Path file, boolean flipped, boolean greenInverted) implements Recipe<ByteImage> {
        @Override
        public ByteImage load(Progress progress) {
            ByteImage image = Textures.scaled(Images.readBytes(file), greenInverted ? -1 : 1, 0.5f, Textures.GREEN);
            return flipped ? Textures.upsideDown(image) : image;
        }

        @Override
        public long bytes(ByteImage image) {
            return image.rgba().length;
        }
    }

    /** An ID map, as indices into its colours. */
    record Regions(Path file, boolean flipped, List<Integer> colours) implements Recipe<ByteImage> {
        @Override
        public ByteImage load(Progress progress) {
            ByteImage regions = IdMaps.regions(Images.readBytes(file), colours);
            return flipped ? Textures.upsideDown(regions) : regions;
        }

        @Override
        public long bytes(ByteImage image) {
            return image.rgba().length;
        }
    }
}
