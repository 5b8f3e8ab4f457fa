package org.lobesmith.app.studio.viewport;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.studio.shell.ViewportTool;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.Survey;

/** Answers what lies under the pointer, surveying again only when the surfaces on show have changed. */
final class Surveys {

    private final ViewportModel model;
    private final LivePicture picture;
    private @Nullable LazyFrame surveyed;
    private CompletableFuture<Survey> survey = new CompletableFuture<>();

    Surveys(ViewportModel model, LivePicture picture) {
        this.model = model;
        this.picture = picture;
        // A survey is several times the size of the picture, so an outdated one is not kept.
        model.frame().subscribe(frame -> {
            if (surveyed != null && !frame.map(LazyFrame::surfaces).equals(Optional.of(surveyed))) {
                surveyed = null;
                survey = new CompletableFuture<>();
            }
        });
    }

    /** Calls back on the JavaFX thread, at once if it can. With no picture it never does: the viewport says why. */
    void request(Consumer<Survey> then) {
        model.frame().getValue().ifPresent(frame -> {
            if (!frame.surfaces().equals(surveyed) || survey.isCompletedExceptionally()) {
                surveyed = frame.surfaces();
                survey = picture.survey(frame);
            }
            if (survey.isDone() && !survey.isCompletedExceptionally()) {
                then.accept(survey.join());
            } else {
                var unused = survey.thenAccept(result -> Platform.runLater(() -> then.accept(result)));
            }
        });
    }

    /** Where the pointer is, as shares of the picture's width and height. */
    static Point2D share(Region picture, MouseEvent event) {
        return new Point2D(event.getX() / picture.getWidth(), event.getY() / picture.getHeight());
    }

    /** Turns a place in the picture, given as shares of its width and height, into the survey's pixels. */
    static ViewportTool.Pointer pointer(Survey survey, Point2D share, boolean shiftDown) {
        return new ViewportTool.Pointer(
                survey, share.getX() * survey.width(), share.getY() * survey.height(), shiftDown);
    }

    static Optional<SurfacePoint> surface(Survey survey, Point2D share) {
        return pointer(survey, share, false).surface();
    }
}
