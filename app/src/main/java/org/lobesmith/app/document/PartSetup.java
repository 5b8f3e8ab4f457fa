package org.lobesmith.app.document;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the artist has set on one part of a model. Null leaves a setting to the object or to the model's file.
 *
 * @param metalSlot the slot where the model's own metallic map says metal
 * @param flipMaps turns the maps assigned here upside down
 * @param flipGreen takes the normal map assigned here to have green downwards, as DirectX does
 */
@RecordBuilder
public record PartSetup(
        @Nullable Integer slot,
        @Nullable Integer metalSlot,
        @Nullable Path albedoMap,
        @Nullable Path normalMap,
        @Nullable Path roughnessMap,
        @Nullable Path occlusionMap,
        @Nullable IdMap idMap,
        @Nullable Float alphaCutoff,
        boolean flipMaps,
        boolean flipGreen)
        implements PartSetupBuilder.With {

    public static final PartSetup NONE = new PartSetup(null, null, null, null, null, null, null, null, false, false);

    /** A picture whose flat colours pick slots: each texel takes the region of the nearest colour. */
    public record IdMap(Path image, List<IdRegion> regions) {
        public IdMap {
            regions = List.copyOf(regions);
        }
    }

    /** One colour of an ID map, as 0xRRGGBB in the file's own encoding, and its slot. */
    public record IdRegion(int colour, int slot) {}
}
