package org.lobesmith.app.io.assets;

import java.util.Optional;
import java.util.stream.Stream;
import org.lobesmith.app.document.PartSetup;

/** The recipes for the maps that an artist has assigned to a part. */
record PartRecipes(PartSetup part) {
    Optional<Recipe.ColourMap> albedo() {
        return Optional.ofNullable(part.albedoMap()).map(file -> new Recipe.ColourMap(file, part.flipMaps()));
    }

    /** Green points to the top of the picture, so turning that over inverts it too. */
    Optional<Recipe.DataMap> normal() {
        return Optional.ofNullable(part.normalMap())
                .map(file -> new Recipe.DataMap(file, part.flipMaps(), part.flipGreen() != part.flipMaps()));
    }

    Optional<Recipe.DataMap> roughness() {
        return Optional.ofNullable(part.roughnessMap()).map(file -> new Recipe.DataMap(file, part.flipMaps(), false));
    }

    Optional<Recipe.DataMap> occlusion() {
        return Optional.ofNullable(part.occlusionMap()).map(file -> new Recipe.DataMap(file, part.flipMaps(), false));
    }

    Optional<Recipe.Regions> regions() {
        return Optional.ofNullable(part.idMap())
                .map(map -> new Recipe.Regions(
                        map.image(),
                        part.flipMaps(),
                        map.regions().stream().map(PartSetup.IdRegion::colour).toList()));
    }

    Stream<Recipe<?>> all() {
        return Stream.<Optional<? extends Recipe<?>>>of(albedo(), normal(), roughness(), occlusion(), regions())
                .flatMap(Optional::stream);
    }
}
