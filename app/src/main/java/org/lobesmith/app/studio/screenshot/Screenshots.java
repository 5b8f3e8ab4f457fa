package org.lobesmith.app.studio.screenshot;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.InputFiles;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.image.PictureFormat;
import org.lobesmith.app.studio.screenshot.ScreenshotDialog.Request;
import org.lobesmith.app.studio.shell.Command;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.app.studio.shell.Dialogs;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.viewport.LazyFrame;
import org.lobesmith.app.studio.viewport.ViewportModel;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.image.ByteImage;

/** Renders what the viewport shows to a file or the clipboard. */
public final class Screenshots {
    private static final int QUICK_SAMPLES = 16;

    private final Editor editor;
    private final ViewportModel viewport;
    private final Command screenshot;

    public Screenshots(Editor editor, ViewportModel viewport) {
        this.editor = editor;
        this.viewport = viewport;
        ObservableValue<Boolean> noPicture = viewport.frame().map(Optional::isEmpty);
        screenshot = Command.of("Screenshot…", () -> withFrame(this::ask)).shortcut("F12");
        Command copy = Command.of(
                        "Copy the viewport",
                        () -> withFrame(frame -> copy(
                                frame,
                                new Request(
                                        frame.width(), frame.height(), QUICK_SAMPLES, PictureFormat.PNG, false, true))))
                .shortcut("Shift+F12");
        editor.commands().add(Commands.Group.FILE_PICTURES, screenshot.disabledWhen(noPicture));
        editor.commands().add(Commands.Group.FILE_PICTURES, copy.disabledWhen(noPicture));
    }

    public Node button() {
        return screenshot.button("mdi2c-camera-outline");
    }

    private void withFrame(Consumer<LazyFrame> action) {
        viewport.frame().getValue().ifPresent(action);
    }

    private void ask(LazyFrame frame) {
        new ScreenshotDialog(editor.settings(), frame.width(), frame.height())
                .ask(editor.dialogs())
                .ifPresent(request -> {
                    if (request.toClipboard()) {
                        copy(frame, request);
                        return;
                    }
                    String extension = Keywords.of(request.format());
                    String stem = editor.document()
                            .fileProperty()
                            .get()
                            .map(InputFiles::stem)
                            .orElse("screenshot");
                    editor.dialogs()
                            .saveFile(
                                    "Save the screenshot",
                                    stem + "." + extension,
                                    Dialogs.FileType.of(request.format() + " picture", extension))
                            .ifPresent(file -> save(frame, request, file));
                });
    }

    private void save(LazyFrame frame, Request request, Path file) {
        editor.jobs()
                .run(
                        "Rendering the screenshot",
                        progress -> {
                            byte[] bytes = request.format()
                                    .render(editor.renderThread(), sized(frame, request), request.samples(), progress);
                            progress.reached(1);
                            AtomicFile.write(file, bytes);
                            return file;
                        },
                        saved -> editor.status()
                                .say("Saved " + saved + ", " + request.width() + " × " + request.height() + "."));
    }

    private void copy(LazyFrame frame, Request request) {
        editor.jobs()
                .run(
                        "Rendering the screenshot",
                        progress -> {
                            Frame sized = sized(frame, request);
                            return forClipboard(editor.renderThread()
                                    .call(renderer -> renderer.renderDisplay(sized, request.samples(), progress)));
                        },
                        image -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                            editor.status()
                                    .say("Copied the picture, " + request.width() + " × " + request.height() + ".");
                        });
    }

    private static Image forClipboard(ByteImage picture) {
        int width = picture.width();
        WritableImage image = new WritableImage(width, picture.height());
        IntBuffer rgba = ByteBuffer.wrap(picture.rgba()).asIntBuffer();
        int[] row = new int[width];
        for (int y = 0; y < picture.height(); y++) {
            Arrays.setAll(row, x -> Integer.rotateRight(rgba.get(), Byte.SIZE));
            image.getPixelWriter().setPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), row, 0, width);
        }
        return image;
    }

    private static Frame sized(LazyFrame frame, Request request) {
        return frame.painted()
                .withSize(request.width(), request.height())
                .withTransparentBackground(request.transparent());
    }
}
