package org.lobesmith.app.studio.thumbnail;

import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A square picture of a swatch that fills itself in, as sharp as its screen. */
public final class ThumbnailView extends ImageView {
    private final Thumbnails thumbnails;
    private final ObservableValue<Number> outputScale =
            sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::outputScaleXProperty);
    private @Nullable Swatch swatch;
    private String shownName = "";

    /** Counts up whenever a picture still in the making must no longer be shown. */
    private int subject;

    public ThumbnailView(Thumbnails thumbnails, double size) {
        this.thumbnails = thumbnails;
        setFitWidth(size);
        setFitHeight(size);
        outputScale.addListener((scale, old, now) -> refresh());
    }

    /** Shows a swatch, or nothing. The old picture stays until the new one is ready, so an edit never flickers. */
    public void show(@Nullable Swatch swatch) {
        if (!Objects.equals(this.swatch, swatch)) {
            this.swatch = swatch;
            refresh();
        }
    }

    /** Shows a swatch of a named thing. If that is another than before, the old picture goes at once. */
    public void show(String name, @Nullable Swatch swatch) {
        if (!name.equals(shownName)) {
            shownName = name;
            show(null);
        }
        show(swatch);
    }

    int subject() {
        return subject;
    }

    /** Shows a picture that may be an edit or two behind, unless the view has moved on to something else. */
    void deliver(Image image, int askedSubject) {
        if (askedSubject == subject) {
            setImage(image);
        }
    }

    /** Shows the final picture of the current swatch. */
    void settle(@Nullable Image image) {
        subject++;
        setImage(image);
    }

    boolean isOnScreen() {
        for (Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                return false;
            }
        }
        return true;
    }

    private void refresh() {
        if (swatch == null) {
            settle(null);
        }
        Number scale = outputScale.getValue();
        if (swatch == null || scale == null) {
            thumbnails.cancel(this);
        } else {
            thumbnails.request(this, new Order(swatch, (int) Math.ceil(getFitWidth() * scale.doubleValue())));
        }
    }
}
