package org.lobesmith.renderer.material;

import org.lobesmith.renderer.image.Rgb;

/** What a slot holds. */
public record Material(Painting lobe, Surface surface) {
    /** What an empty slot shows. */
    public static final Material PLACEHOLDER = new Material(
            Painting.GGX, Surface.DEFAULT.withAlbedo(new Rgb(1, 0, 1)).withRoughnessId(40));
}
