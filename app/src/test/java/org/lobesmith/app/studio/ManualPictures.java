package org.lobesmith.app.studio;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.samples.Sample;

/** Takes the manual's pictures. Its name keeps it out of the test run: {@code docs/pictures/regenerate} runs it. */
class ManualPictures extends StudioTestBase {
    private static final Path PICTURES = Path.of("../docs/pictures");
    private static final Pattern CONVERGED = Pattern.compile(".* (\\d+) / \\1 samples");

    @Test
    void editor() {
        onFx(() -> {
            stage.setWidth(1600);
            stage.setHeight(900);
        });
        show(Opened.sample(Sample.SHOWCASE).project());
        take("editor", "#frame");
    }

    @Test
    void tutorial() {
        command("New");
        await(
                "the new project",
                () -> editor.document().project().material("Material").isPresent());
        enter("#albedo > .number-field", "0.5");
        clickOn("Metal").clickOn("Blank");
        enter("#roughness-id", "30");
        type(KeyCode.M, KeyCode.M);
        moveTo(".paint-surface").press(MouseButton.PRIMARY).moveBy(0, -75).release(MouseButton.PRIMARY);
        take("tutorial-star", "#frame");

        rightClickOn(inViewport(0.45, 0.3)).type(KeyCode.W);
        take("tutorial-wipe", ".viewport");

        type(KeyCode.W).clickOn(inViewport(0.56, 0.4));
        showTab("Scene");
        take("tutorial-scene", "#frame");
    }

    /** Waits for the viewport to converge, and for the thumbnails and the wipe's other side to stop changing. */
    private void take(String name, String query) {
        moveTo(".top-bar");
        awaitPicture();
        await(
                "the last sample",
                () -> lookup(".frame-figures > .label").queryAllAs(Label.class).stream()
                        .anyMatch(label -> CONVERGED.matcher(label.getText()).matches()));
        ByteImage before;
        ByteImage now = snapshot(query);
        do {
            before = now;
            sleep(3000);
            now = snapshot(query);
        } while (!Arrays.equals(before.rgba(), now.rgba()));
        write(name, now);
    }

    private ByteImage snapshot(String query) {
        Image image = fromFx(() -> lookup(query).query().snapshot(null, null));
        int width = (int) image.getWidth();
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * (int) image.getHeight());
        for (int at = 0; rgba.hasRemaining(); at++) {
            rgba.putInt(Integer.rotateLeft(image.getPixelReader().getArgb(at % width, at / width), Byte.SIZE));
        }
        return new ByteImage(width, (int) image.getHeight(), rgba.array());
    }

    private static void write(String name, ByteImage picture) {
        AtomicFile.write(PICTURES.resolve(name + ".png"), ImageEncoder.png(picture, ImageEncoder.Channels.RGB));
    }
}
