package org.lobesmith.app.studio.slots;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.studio.thumbnail.Swatch;
import org.lobesmith.app.studio.thumbnail.ThumbnailView;
import org.lobesmith.app.studio.thumbnail.Thumbnails;
import org.lobesmith.ui.control.Tile;
import org.lobesmith.ui.control.TileGrid;

/** A tile with a thumbnail. */
public final class SwatchTile<K> extends Tile<K> {

    /** All that a tile shows. */
    public record Face(@Nullable Swatch swatch, Caption caption) {

        /** A material's face, without a number. */
        public static Face of(Project project, NamedMaterial material) {
            return new Face(
                    Swatch.of(project, material),
                    new Caption("", material.name(), Words.summary(material), false, false));
        }
    }

    private final ThumbnailView picture;
    private final Function<K, Optional<Face>> faceOf;

    /** {@code faceOf} is empty for an item that has gone, which a tile may hold until the next layout. */
    public SwatchTile(Thumbnails thumbnails, TileGrid.Layout layout, Function<K, Optional<Face>> faceOf) {
        this(new ThumbnailView(thumbnails, layout.pictureSize()), layout, faceOf);
    }

    private SwatchTile(ThumbnailView picture, TileGrid.Layout layout, Function<K, Optional<Face>> faceOf) {
        super(picture, layout);
        this.picture = picture;
        this.faceOf = faceOf;
    }

    @Nullable
    Image picture() {
        return picture.getImage();
    }

    @Override
    protected void present(K item) {
        faceOf.apply(item).ifPresent(face -> {
            picture.show(face.caption().name(), face.swatch());
            setCaption(face.caption());
        });
    }
}
