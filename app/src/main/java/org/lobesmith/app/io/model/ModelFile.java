package org.lobesmith.app.io.model;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.model.assimp.AssimpProcess;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Geometry;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Model;

/**
 * A loaded model or groom, in metres with +Y up and its nodes' transforms baked in.
 *
 * @param parts one for each of the file's materials, with unique names
 * @param companions the other files that it was read from: buffers, material files and textures
 * @param absent where the companions that are missing were looked for
 * @param notices what was left out, for the user
 */
public record ModelFile(List<Part> parts, List<Path> companions, List<Path> absent, List<String> notices) {
    /**
     * A piece that takes one slot, or two if it is partly metal.
     *
     * @param metalMask red is 1 where the part is metal and 0 elsewhere; null if it is all one or the other
     */
    public record Part(
            String name,
            Geometry geometry,
            Maps maps,
            @Nullable ByteImage metalMask,
            SourceMaterial material) {}

    public ModelFile {
        parts = List.copyOf(parts);
        companions = List.copyOf(companions);
        absent = List.copyOf(absent);
        notices = List.copyOf(notices);
    }

    public static ModelFile read(Path file, Progress progress) {
        if (InputFiles.extension(file).equals("hair")) {
            return new ModelFile(List.of(HairFile.read(file)), List.of(), List.of(), List.of());
        }
        return ModelAssembly.assemble(file, AssimpProcess.read(file, share -> progress.reached(0.9 * share)));
    }

    /** A built-in model in the same form. */
    public static ModelFile of(Model model) {
        List<Part> parts = model.parts().stream()
                .map(part -> new Part(part.name(), part.geometry(), part.maps(), null, SourceMaterial.PLAIN))
                .toList();
        return new ModelFile(parts, List.of(), List.of(), List.of());
    }

    public Box bounds() {
        return parts.stream()
                .map(part -> part.geometry().bounds())
                .reduce(Box::union)
                .orElse(Box.UNIT);
    }
}
