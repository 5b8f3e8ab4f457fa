package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.studio.shell.ViewportTool;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.scene.Vec3;

/** Answers what lies under the pointer, surveying again only when the surfaces on show have changed. */
final class Surveys {
    private static final int SPAN = 3;

    private final ViewportModel model;
    private final LivePicture picture;
    private @Nullable Shot surveyed;
    private CompletableFuture<Survey> survey = new CompletableFuture<>();

    Surveys(ViewportModel model, LivePicture picture) {
        this.model = model;
        this.picture = picture;
    }

    /** Calls back on the JavaFX thread, at once if it can. With no picture it never does: the viewport says why. */
    void request(Consumer<Survey> then) {
        model.shot().getValue().ifPresent(shot -> {
            if (!shot.surfaces().equals(surveyed) || survey.isCompletedExceptionally()) {
                surveyed = shot.surfaces();
                survey = picture.survey(shot);
            }
            if (survey.isDone() && !survey.isCompletedExceptionally()) {
                then.accept(survey.join());
            } else {
                var unused = survey.thenAccept(result -> Platform.runLater(() -> then.accept(result)));
            }
        });
    }

    /** Turns a place in the picture, given as shares of its width and height, into the survey's pixels. */
    static ViewportTool.Pointer pointer(Survey survey, Point2D share, boolean shiftDown) {
        return new ViewportTool.Pointer(
                survey, share.getX() * survey.width(), share.getY() * survey.height(), shiftDown);
    }

    /** The way that the surface faces, from points a few pixels to each side. Empty at an object's edge. */
    static Optional<Vec3> normal(Survey survey, Point2D share) {
        int x = (int) (share.getX() * survey.width());
        int y = (int) (share.getY() * survey.height());
        List<SurfacePoint> around = Stream.of(
                        survey.at(x - SPAN, y),
                        survey.at(x + SPAN, y),
                        survey.at(x, y + SPAN),
                        survey.at(x, y - SPAN),
                        survey.at(x, y))
                .flatMap(Optional::stream)
                .toList();
        if (around.size() < 5
                || around.stream().map(SurfacePoint::instance).distinct().count() > 1) {
            return Optional.empty();
        }
        Vector3f right =
                around.get(1).position().minus(around.get(0).position()).toJoml();
        Vec3 normal = Vec3.of(right.cross(
                around.get(3).position().minus(around.get(2).position()).toJoml()));
        return Optional.of(normal).filter(found -> found.length() > 0).map(Vec3::normalized);
    }

    static Optional<SurfacePoint> surface(Survey survey, Point2D share) {
        return pointer(survey, share, false).surface();
    }
}
