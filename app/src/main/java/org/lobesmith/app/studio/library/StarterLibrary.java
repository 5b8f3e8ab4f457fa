package org.lobesmith.app.studio.library;

import java.io.InputStream;
import java.util.Objects;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;

/** The materials that come with Lobesmith. */
public final class StarterLibrary {
    private static final String FILE = "starter-library.lobesmith";

    private StarterLibrary() {}

    public static Project read() {
        InputStream in = StarterLibrary.class.getResourceAsStream("/org/lobesmith/samples/" + FILE);
        return ProjectFile.read(FILE, Objects.requireNonNull(in, FILE));
    }
}
