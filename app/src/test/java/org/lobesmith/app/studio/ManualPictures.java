package org.lobesmith.app.studio;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.DocPictures;
import org.lobesmith.app.studio.file.Opened;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.samples.Sample;

/** Takes the manual's pictures. Its name keeps it out of the test run: {@code docs/pictures/regenerate} runs it. */
class ManualPictures extends StudioTestBase {
    private static final int QUALITY = 88;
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
        clickOn("Measured metal").clickOn("Gold").clickOn("Blank");
        enter("#roughness-id", "30");
        type(KeyCode.M, KeyCode.M);
        moveTo(".paint-surface").press(MouseButton.PRIMARY).moveBy(0, -75).release(MouseButton.PRIMARY);
        take("tutorial-star", "#frame");

        rightClickOn(inViewport(0.49, 0.36)).type(KeyCode.W);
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
        DocPictures.write(name, now, QUALITY);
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
}
