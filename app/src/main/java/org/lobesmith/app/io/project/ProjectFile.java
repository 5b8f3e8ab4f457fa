package org.lobesmith.app.io.project;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.Strokes;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.Limits;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.renderer.material.LobePreset;

/** Opens and saves {@code *.lobesmith} files. Neither looks at the models and environments that they refer to. */
public final class ProjectFile {
    private ProjectFile() {}

    public static Project read(Path file) {
        try {
            return ProjectJson.read(JsonValue.read(file), References.from(file));
        } catch (OutOfMemoryError full) {
            throw FileException.tooLargeForMemory(file, full);
        }
    }

    /** Reads and closes a project that lies in no folder, such as a sample, and so has no relative paths. */
    public static Project read(String name, InputStream in) {
        return ProjectJson.read(JsonValue.read(name, in), References.ABSOLUTE);
    }

    /** Saves atomically, with references made relative to the file. The same project always gives the same text. */
    public static void write(Path file, Project project) {
        References references = References.from(file);
        checkReadable(file, project, references);
        byte[] bytes = ProjectJson.write(project, references).toText().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Limits.PROJECT_BYTES) {
            throw new FileException(
                    file,
                    "not written: the project passes the limit of " + Limits.PROJECT_BYTES / Limits.MEGABYTE
                            + " MB; delete some painted lobes");
        }
        AtomicFile.write(file, bytes);
    }

    /** A good file must never be replaced by one that will not open, whatever put a bad value into the document. */
    private static void checkReadable(Path file, Project project, References references) {
        Project outline = project.withLobes(
                project.lobes().stream().map(ProjectFile::withoutPictures).toList());
        try {
            ProjectJson.read(
                    JsonValue.parse("", ProjectJson.write(outline, references).toText()), references);
        } catch (FileException refusal) {
            throw new FileException(file, "not written, because it would not open again: " + refusal.reason())
                    .causedBy(refusal);
        }
    }

    private static Lobe withoutPictures(Lobe lobe) {
        LobeBase base =
                lobe.base() instanceof LobeBase.Image ? new LobeBase.Preset(LobePreset.GGX, Map.of()) : lobe.base();
        return lobe.withBase(base).withStrokes(Strokes.NONE);
    }
}
