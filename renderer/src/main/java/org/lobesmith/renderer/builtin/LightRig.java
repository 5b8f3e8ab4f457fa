package org.lobesmith.renderer.builtin;

import java.util.function.Function;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.LatLong;
import org.lobesmith.renderer.scene.Vec3;

/** The environments that a project can name without a file. */
@SuppressWarnings("ImmutableEnumChecker") // the lazy panorama never changes once it is built
public enum LightRig {
    STUDIO(Skies::studio),
    OUTDOOR(Skies::outdoor),
    NIGHT(Skies::night);

    private static final int WIDTH = 512;

    private final Lazy<FloatImage> panorama;

    LightRig(Function<Vec3, Rgb> sky) {
        this.panorama = new Lazy<>(() -> LatLong.paint(WIDTH, sky));
    }

    public FloatImage panorama() {
        return panorama.get();
    }
}
