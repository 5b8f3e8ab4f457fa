package org.lobesmith.app.importing;

import java.util.List;
import org.lobesmith.app.document.Project;

/** A file that has been read, and can now be applied to any project. */
@FunctionalInterface
public interface Import {
    /** What to do about a name or a slot that is taken. A locked slot is never overwritten. */
    enum OnClash {
        REFUSE,
        REPLACE,
        /** Number the newcomer's name. */
        KEEP_BOTH
    }

    /**
     * The changed project.
     *
     * @param changes a line for each thing that was added or replaced
     * @param notices what did not come along as the file has it
     */
    record Outcome(Project project, List<String> changes, List<String> notices) {}

    /** Throws a {@code FileException} if a clash stands in the way. */
    Outcome applyTo(Project project, OnClash onClash);
}
