package org.lobesmith.app.export.kit;

import java.util.Map;
import org.lobesmith.app.export.atlas.Atlas;

/** One way to hand the table to another program. */
public interface ExportTarget {
    /** Its name on the command line and in a project file. */
    String key();

    String label();

    /** One sentence on what the artist gets. */
    String description();

    /**
     * Each file's bytes, by its path within the export. Equal atlases give equal bytes. A path's parts are joined by
     * slashes, and hold ASCII letters, digits, {@code _}, and after their first character {@code .} and {@code -}.
     */
    Map<String, byte[]> files(Atlas atlas);
}
