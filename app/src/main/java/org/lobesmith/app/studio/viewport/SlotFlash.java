package org.lobesmith.app.studio.viewport;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.util.Duration;
import org.lobesmith.app.studio.shell.Selection;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.ui.control.FrameView;

/** Tints the pixels of the slot that the pointer is over in a panel. */
final class SlotFlash {
    private static final int TINT_ARGB = 0xff6db3ff;

    /** Sweeping the pointer across the table should not strobe the viewport. */
    private static final Duration DWELL = Duration.millis(90);

    private final PauseTransition dwell = new PauseTransition(DWELL);
    private final IntegerProperty hovered;
    private final FrameView view;
    private final Surveys surveys;

    SlotFlash(IntegerProperty hovered, FrameView view, Surveys surveys, ViewportModel model) {
        this.hovered = hovered;
        this.view = view;
        this.surveys = surveys;
        dwell.setOnFinished(event -> flash(hovered.get()));
        hovered.subscribe((before, slot) -> {
            view.clearFlash();
            dwell.playFromStart();
        });
        // A mask would hide the very change that the user has just made.
        model.frame().subscribe((before, after) -> view.clearFlash());
    }

    private void flash(int slot) {
        if (slot == Selection.NO_SLOT) {
            return;
        }
        surveys.request(survey -> {
            var unused = CompletableFuture.supplyAsync(() -> mask(survey, slot))
                    .thenAcceptAsync(
                            mask -> {
                                if (hovered.get() == slot) {
                                    view.flash(mask);
                                }
                            },
                            Platform::runLater);
        });
    }

    private static Image mask(Survey survey, int slot) {
        int width = survey.width();
        int[] argb = new int[width * survey.height()];
        Arrays.setAll(argb, at -> survey.slotAt(at % width, at / width) == slot ? TINT_ARGB : 0);
        return new WritableImage(
                new PixelBuffer<>(width, survey.height(), IntBuffer.wrap(argb), PixelFormat.getIntArgbPreInstance()));
    }
}
