package org.lobesmith.app.studio.shell;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.input.DataFormat;

/** What other features add to the viewport. */
public final class ViewportTools {
    /** Drag content that holds a slot number as an {@link Integer}. Dropped on the viewport, it goes to that part. */
    public static final DataFormat SLOT = new DataFormat("application/x-lobesmith-slot");

    /** A tool with its button, its shortcut and the line that explains it while it is active. */
    public record Entry(String name, String icon, String shortcut, String hint, ViewportTool tool) {}

    private final ObservableList<Entry> entries = FXCollections.observableArrayList();

    public void add(String name, String icon, String shortcut, String hint, ViewportTool tool) {
        entries.add(new Entry(name, icon, shortcut, hint, tool));
    }

    public ObservableList<Entry> entries() {
        return entries;
    }
}
