package org.lobesmith.app.importing;

import java.nio.file.Path;
import java.util.List;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Names;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Lobes;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.image.LobeImages;
import org.lobesmith.renderer.material.Painting;

/** Adds a picture as a lobe, named after its file. */
public record LobeImport(Path file, Painting pixels) implements Import {
    public static LobeImport read(Path file) {
        return new LobeImport(file, LobeImages.read(file));
    }

    @Override
    public Outcome applyTo(Project project, OnClash onClash) {
        String wanted = InputFiles.stem(file).isBlank()
                ? "Image"
                : InputFiles.stem(file).strip();
        String name = onClash == OnClash.KEEP_BOTH
                ? Names.unused(wanted, taken -> project.lobe(taken).isPresent())
                : wanted;
        boolean replaces = project.lobe(name).isPresent();
        Lobes.lockedUser(project, name).ifPresent(user -> {
            throw new FileException(
                    file, "the lobe \"" + name + "\" is used by " + Slots.label(user) + ", which is locked");
        });
        if (replaces && onClash == OnClash.REFUSE) {
            throw new FileException(
                    file, "the project already has a lobe \"" + name + "\"; give --replace or --keep-both");
        }
        Lobe lobe =
                Lobe.of(name, new LobeBase.Image(pixels, file.toAbsolutePath().normalize()));
        return new Outcome(
                project.put(lobe),
                List.of((replaces ? "replace" : "add") + " lobe \"" + name + "\""),
                pixels.normalisation() > 0
                        ? List.of()
                        : List.of(file + ": it is black all over the disc, so it gives no highlight"));
    }
}
