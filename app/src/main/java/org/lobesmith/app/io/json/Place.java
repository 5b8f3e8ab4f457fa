package org.lobesmith.app.io.json;

import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;

/** Where a value stands, in the text and in the tree. {@code step} leads from its parent, as ".key" or "[3]". */
record Place(String source, int line, int column, @Nullable Place parent, String step) {
    /** Past this, a line is too long to search by eye. */
    private static final int LONG_LINE = 200;

    FileException error(String reason) {
        String path = path().replaceFirst("^\\.", "");
        String position = "line " + line + (column > LONG_LINE || path.isEmpty() ? ", column " + column : "");
        return new FileException(source, position + (path.isEmpty() ? "" : ", " + path) + ": " + reason);
    }

    private String path() {
        return parent == null ? step : parent.path() + JsonValue.shortened(step);
    }
}
