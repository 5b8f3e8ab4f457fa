package org.lobesmith.app.studio;

import javafx.scene.layout.Pane;
import org.lobesmith.app.studio.MainWindow.Dock;
import org.lobesmith.app.studio.shell.Editor;

/** The list of the editor's panels and features: one line each. */
final class Features {
    private Features() {}

    @SuppressWarnings("UnusedVariable")
    static void install(Editor editor, MainWindow window) {
        // The table
        window.add(Dock.LEFT_TOP, "Slots", Pane::new);
        window.add(Dock.LEFT_BOTTOM, "Lobes", Pane::new);
        window.add(Dock.LEFT_BOTTOM, "Library", Pane::new);
        window.add(Dock.RIGHT_TOP, "Material", Pane::new);

        // Painting
        window.add(Dock.RIGHT_BOTTOM, "Lobe canvas", Pane::new);
        window.add(Dock.BOTTOM, "Roughness", Pane::new);
        window.add(Dock.BOTTOM, "Plots", Pane::new);

        // Shipping
        window.add(Dock.BOTTOM, "Atlas", Pane::new);

        // The scene
        window.add(Dock.RIGHT_TOP, "Scene", Pane::new);
    }
}
