package org.lobesmith.app.studio.slots;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.document.table.Slots;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.renderer.frame.Progress;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.Theme;

/** Saves one picture of every filled slot, each with its number, name, lobe and roughness ID. */
final class ContactSheet {
    private static final int PICTURE_SIZE = 176;
    private static final int ENTRY_WIDTH = 216;
    private static final int ENTRY_HEIGHT = 256;

    @FXML
    private ImageView picture;

    @FXML
    private Label title;

    @FXML
    private Label detail;

    private final Scene scene;

    private ContactSheet() {
        scene = new Scene(Layouts.load("contact-sheet", this), ENTRY_WIDTH, ENTRY_HEIGHT);
        Theme.apply(scene);
    }

    static void save(Table table) {
        Editor editor = table.editor();
        Project project = table.project();
        if (Slots.inOrder(project).isEmpty()) {
            throw new EditRefused("No slot holds a material, so a contact sheet would be empty.");
        }
        String stem =
                editor.document().fileProperty().get().map(InputFiles::stem).orElse("materials");
        editor.dialogs()
                .saveFile("Save contact sheet", stem + "-sheet.png", Dialogs.FileType.of("PNG picture", "png"))
                .ifPresent(file -> {
                    ContactSheet sheet = new ContactSheet();
                    editor.jobs()
                            .run(
                                    "Drawing the contact sheet",
                                    progress -> write(file, sheet.draw(project, table.thumbnails(), progress)),
                                    written -> editor.status().say("Saved " + written + "."));
                });
    }

    private static Path write(Path file, ByteImage sheet) {
        AtomicFile.write(file, ImageEncoder.png(sheet, ImageEncoder.Channels.RGB));
        return file;
    }

    /** Runs off the JavaFX thread, and visits it for one entry at a time. */
    private ByteImage draw(Project project, Thumbnails thumbnails, Progress progress) {
        List<NamedMaterial> materials = Slots.inOrder(project);
        int columns = Math.min(materials.size(), Math.min(16, (int) Math.ceil(1.15 * Math.sqrt(materials.size()))));
        int rows = (materials.size() + columns - 1) / columns;
        int width = columns * ENTRY_WIDTH;
        byte[] rgba = new byte[4 * width * rows * ENTRY_HEIGHT];
        for (int index = 0; index < columns * rows; index++) {
            progress.reached((double) index / (columns * rows));
            CompletableFuture<Image> entry;
            if (index < materials.size()) {
                NamedMaterial material = materials.get(index);
                entry = thumbnails
                        .paint(Swatch.of(project, material), PICTURE_SIZE)
                        .thenApplyAsync(
                                sphere -> entry(sphere, material.slot() + "  " + material.name(), details(material)),
                                Platform::runLater);
            } else {
                entry = CompletableFuture.supplyAsync(() -> entry(null, "", ""), Platform::runLater);
            }
            copy(entry.join(), rgba, (index / columns) * ENTRY_HEIGHT * width + (index % columns) * ENTRY_WIDTH, width);
        }
        return new ByteImage(width, rows * ENTRY_HEIGHT, rgba);
    }

    private static String details(NamedMaterial material) {
        return Words.sort(material) + " · roughness " + material.surface().roughnessId() + "\nLobe: " + material.lobe();
    }

    private Image entry(@Nullable Image sphere, String titleText, String detailText) {
        picture.setImage(sphere);
        title.setText(titleText);
        detail.setText(detailText);
        return scene.snapshot(null);
    }

    private static void copy(Image entry, byte[] rgba, int firstPixel, int sheetWidth) {
        PixelReader reader = entry.getPixelReader();
        ByteBuffer sheet = ByteBuffer.wrap(rgba);
        for (int y = 0; y < ENTRY_HEIGHT; y++) {
            for (int x = 0; x < ENTRY_WIDTH; x++) {
                sheet.putInt(4 * (firstPixel + y * sheetWidth + x), Integer.rotateLeft(reader.getArgb(x, y), 8));
            }
        }
    }
}
