package org.lobesmith.app.studio.thumbnail;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A swatch at a size. */
record Order(Swatch swatch, int pixels) {

    /** Wraps premultiplied ARGB of this size. */
    Image image(int[] argb) {
        WritableImage image = new WritableImage(pixels, pixels);
        image.getPixelWriter().setPixels(0, 0, pixels, pixels, PixelFormat.getIntArgbPreInstance(), argb, 0, pixels);
        return image;
    }
}
