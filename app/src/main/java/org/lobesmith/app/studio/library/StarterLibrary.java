package org.lobesmith.app.studio.library;

import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.project.ProjectFile;
import org.lobesmith.samples.Sample;

/** The materials that come with Lobesmith. */
public final class StarterLibrary {

    private StarterLibrary() {}

    public static Project read() {
        return ProjectFile.read(Sample.STARTER_LIBRARY.title(), Sample.STARTER_LIBRARY.open());
    }
}
