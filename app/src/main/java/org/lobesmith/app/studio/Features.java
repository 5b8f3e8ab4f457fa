package org.lobesmith.app.studio;

import org.lobesmith.app.studio.MainWindow.Dock;
import org.lobesmith.app.studio.analysis.PlotsPanel;
import org.lobesmith.app.studio.analysis.RoughnessStrip;
import org.lobesmith.app.studio.atlas.AtlasPanel;
import org.lobesmith.app.studio.canvas.PaintFeature;
import org.lobesmith.app.studio.export.Exporting;
import org.lobesmith.app.studio.importing.TableImporting;
import org.lobesmith.app.studio.library.LibraryPanel;
import org.lobesmith.app.studio.library.LobesPanel;
import org.lobesmith.app.studio.material.MaterialPanel;
import org.lobesmith.app.studio.material.RoughnessTablePanel;
import org.lobesmith.app.studio.scene.ScenePanel;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.slots.SlotsPanel;
import org.lobesmith.app.studio.slots.Table;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.app.studio.viewport.ViewportModel;

/** The list of the editor's panels and features: one line each. */
final class Features {
    private Features() {}

    static void install(Editor editor, MainWindow window, ViewportModel viewport) {
        Thumbnails thumbnails = new Thumbnails(editor.renderThread());

        // The table
        Table table = Table.install(editor, thumbnails);
        window.add(Dock.LEFT_TOP, "Slots", () -> new SlotsPanel(table).node());
        window.add(Dock.LEFT_BOTTOM, "Lobes", () -> new LobesPanel(table).node());
        window.add(Dock.LEFT_BOTTOM, "Library", () -> new LibraryPanel(table).node());
        window.add(Dock.RIGHT_TOP, "Material", () -> new MaterialPanel(table).node());

        // Painting
        PaintFeature paint = new PaintFeature(editor);
        window.add(Dock.RIGHT_BOTTOM, "Lobe canvas", paint::canvasPanel);
        window.add(Dock.BOTTOM, "Lobe base", () -> paint.basePanel(thumbnails));
        window.add(Dock.BOTTOM, "Roughness", () -> new RoughnessStrip(editor, thumbnails).node());
        window.add(Dock.BOTTOM, "Plots", () -> new PlotsPanel(editor).node());

        // Shipping
        Exporting.install(editor);
        TableImporting.install(editor);
        window.add(Dock.BOTTOM, "Atlas", () -> new AtlasPanel(table).node());
        window.add(Dock.BOTTOM, "Roughness table", () -> new RoughnessTablePanel(editor).node());

        // The scene
        window.addTall("Scene", () -> new ScenePanel(editor, viewport).view());
    }
}
