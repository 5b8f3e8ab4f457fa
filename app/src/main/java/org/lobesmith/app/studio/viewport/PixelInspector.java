package org.lobesmith.app.studio.viewport;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.IconButton;

/** Selects the slot under a click, and shows that pixel's chain until the camera moves. */
final class PixelInspector {
    private static final double RING_RADIUS = 5;
    private static final double CARD_REACH = 320;

    @FXML
    private Label title;

    @FXML
    private IconButton close;

    @FXML
    private GridPane chain;

    private final Parent card = Layouts.load("pixel-inspector", this);
    private final Circle ring = new Circle(RING_RADIUS);
    private final Editor editor;
    private final ViewportModel model;
    private final Surveys surveys;
    private final StackPane stage;
    private @Nullable Point2D place;
    private @Nullable LazyFrame inspected;

    PixelInspector(Editor editor, ViewportModel model, Surveys surveys, LivePicture picture, StackPane stage) {
        this.editor = editor;
        this.model = model;
        this.surveys = surveys;
        this.stage = stage;
        ring.getStyleClass().add("inspected-pixel");
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.visibleProperty().bind(card.visibleProperty());
        StackPane.setMargin(card, new Insets(8));
        stage.getChildren().addAll(ring, card);
        close.setOnAction(event -> hide());
        hide();
        model.frame().subscribe((before, after) -> {
            if (!before.map(PixelInspector::framing).equals(after.map(PixelInspector::framing))) {
                hide();
            }
        });
        // Follows edits only once the picture has settled, so as not to slow them.
        picture.state().subscribe(state -> {
            if (place != null
                    && state.filter(shown -> shown.fullSize()
                                    && shown.drawn().samples() > 1
                                    && !shown.drawn().frame().equals(inspected))
                            .isPresent()) {
                inspect(place, point -> {});
            }
        });
    }

    /** Takes a click, as shares of the picture's width and height. */
    void click(Point2D share) {
        place = share;
        inspect(share, point -> {
            editor.selection().selectSlot(point.slot());
            model.loader().partOf(point.instance()).ifPresent(model::choose);
        });
    }

    private void inspect(Point2D share, Consumer<SurfacePoint> onSurface) {
        inspected = model.frame().getValue().orElse(null);
        Project project = editor.document().project();
        surveys.request(survey -> Surveys.surface(survey, share)
                .ifPresentOrElse(
                        point -> {
                            onSurface.accept(point);
                            var unused = CompletableFuture.supplyAsync(() -> PixelChain.of(project, point))
                                    .thenAcceptAsync(found -> show(share, found), Platform::runLater);
                        },
                        this::hide));
    }

    private void show(Point2D share, PixelChain found) {
        if (!share.equals(place)) {
            return;
        }
        title.setText(found.title());
        chain.getChildren().clear();
        for (PixelChain.Link link : found.links()) {
            Label name = new Label(link.name());
            name.getStyleClass().add("muted");
            Label value = new Label(link.value());
            value.getStyleClass().add("value");
            link.color().ifPresent(color -> {
                Region chip = new Region();
                chip.getStyleClass().add("chip");
                chip.setBackground(Background.fill(Binder.toControl(color).toSrgb()));
                value.setGraphic(chip);
            });
            chain.addRow(chain.getRowCount(), name, value);
        }
        ring.setCenterX(share.getX() * stage.getWidth());
        ring.setCenterY(share.getY() * stage.getHeight());
        boolean inTheWay = ring.getCenterX() < CARD_REACH && ring.getCenterY() > stage.getHeight() - CARD_REACH / 2;
        StackPane.setAlignment(card, inTheWay ? Pos.BOTTOM_RIGHT : Pos.BOTTOM_LEFT);
        card.setVisible(true);
    }

    private void hide() {
        place = null;
        card.setVisible(false);
    }

    private static List<Object> framing(LazyFrame frame) {
        return List.of(frame.bare().camera(), frame.width(), frame.height());
    }
}
