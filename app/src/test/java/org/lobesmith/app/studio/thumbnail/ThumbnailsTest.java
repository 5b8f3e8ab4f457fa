package org.lobesmith.app.studio.thumbnail;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.image.Image;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.table.Tables;
import org.lobesmith.app.studio.StudioTestBase;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;

class ThumbnailsTest extends StudioTestBase {
    private static final Swatch RED = swatch(new Rgb(0.8f, 0, 0));
    private static final Swatch BLUE = swatch(new Rgb(0, 0, 0.8f));

    @Test
    void theLastSwatchWinsAndOneSeenBeforeComesAtOnce() {
        ThumbnailView view = mount(new Thumbnails(editor.renderThread()));
        onFx(() -> view.show(RED));
        await("red", () -> isRed(view.getImage()));

        assertThat(fromFx(() -> {
                    view.show(BLUE);
                    return isRed(view.getImage());
                }))
                .as("the old picture stays meanwhile")
                .isTrue();
        await("blue", () -> !isRed(view.getImage()));
        assertThat(fromFx(() -> {
                    view.show(swatch(Rgb.WHITE));
                    view.show(RED);
                    return isRed(view.getImage());
                }))
                .isTrue();
    }

    @Test
    void withoutARendererTheSphereIsStillLit() {
        RenderThread closed = new RenderThread();
        closed.close();

        Image image = new Thumbnails(closed).paint(RED, 32).join();

        assertThat(isRed(image)).isTrue();
        assertThat(image.getPixelReader().getColor(12, 12).getGreen())
                .as("the highlight")
                .isGreaterThan(0.3);
        assertThat(image.getPixelReader().getColor(0, 0).getOpacity()).isZero();
    }

    private ThumbnailView mount(Thumbnails thumbnails) {
        return fromFx(() -> {
            ThumbnailView view = new ThumbnailView(thumbnails, 32);
            ((Pane) stage.getScene().getRoot()).getChildren().add(view);
            return view;
        });
    }

    private static boolean isRed(Image image) {
        Color colour = image == null ? Color.BLACK : image.getPixelReader().getColor(16, 20);
        return colour.getRed() > colour.getBlue() + 0.15;
    }

    private static Swatch swatch(Rgb albedo) {
        return Swatch.lit(Tables.PLAIN, Surface.DEFAULT.withAlbedo(albedo), RoughnessTable.DEFAULT);
    }
}
