package org.lobesmith.ui.control;

import java.util.List;
import javafx.animation.FadeTransition;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

/** Shows a rendered picture at any resolution over its whole area, with a tint mask and a wipe to a second picture. */
public final class FrameView extends Region {
    private static final double GRIP_WIDTH = 13;

    private final ImageView picture = new ImageView();
    private final ImageView other = new ImageView();
    private final ImageView mask = new ImageView();
    private final Rectangle otherClip = new Rectangle();
    private final Region grip = new Region();
    private final Label leftCaption = new Label();
    private final Label rightCaption = new Label();
    private final FadeTransition flash = new FadeTransition(Duration.millis(450), mask);
    private double wipe = 0.5;

    public FrameView() {
        getStyleClass().add("frame-view");
        grip.getStyleClass().add("wipe-grip");
        leftCaption.getStyleClass().add("wipe-caption");
        rightCaption.getStyleClass().add("wipe-caption");
        other.setClip(otherClip);
        getChildren().addAll(picture, other, mask, leftCaption, rightCaption, grip);
        getChildren().forEach(child -> child.setMouseTransparent(!child.equals(grip)));
        grip.addEventHandler(MouseEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
                wipe = Math.max(
                        0.01, Math.min(0.99, sceneToLocal(event.getSceneX(), 0).getX() / getWidth()));
                requestLayout();
            }
            event.consume();
        });
        flash.setFromValue(0.85);
        flash.setToValue(0.3);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        hideWipe();
    }

    public ObjectProperty<Image> pictureProperty() {
        return picture.imageProperty();
    }

    /** The picture to the right of the wipe. */
    public ObjectProperty<Image> otherProperty() {
        return other.imageProperty();
    }

    public void showWipe(String left, String right) {
        leftCaption.setText(left);
        rightCaption.setText(right);
        setWipeVisible(true);
    }

    public void hideWipe() {
        setWipeVisible(false);
    }

    /** Lays a mask over the picture, brightly at first. */
    public void flash(Image image) {
        mask.setImage(image);
        flash.playFromStart();
    }

    public void clearFlash() {
        flash.stop();
        mask.setImage(null);
    }

    private void setWipeVisible(boolean visible) {
        List.of(other, grip, leftCaption, rightCaption).forEach(node -> node.setVisible(visible));
    }

    @Override
    protected void layoutChildren() {
        for (ImageView layer : List.of(picture, other, mask)) {
            layer.setFitWidth(getWidth());
            layer.setFitHeight(getHeight());
        }
        double split = snapPositionX(wipe * getWidth());
        otherClip.setX(split);
        otherClip.setWidth(getWidth() - split);
        otherClip.setHeight(getHeight());
        grip.resizeRelocate(split - Math.floor(GRIP_WIDTH / 2), 0, GRIP_WIDTH, getHeight());
        leftCaption.autosize();
        rightCaption.autosize();
        double y = getHeight() - leftCaption.getHeight() - 8;
        leftCaption.relocate(Math.max(0, split - leftCaption.getWidth() - 8), y);
        rightCaption.relocate(Math.min(getWidth() - rightCaption.getWidth(), split + 8), y);
    }
}
