package org.lobesmith.renderer.frame;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The renderer's settings that are saved with a scene.
 *
 * @param exposure in stops
 * @param bloom the share of light that glows, while {@link Effect#BLOOM} is on
 * @param probes how many light probes each group of transparents or particles gets, at least
 */
@RecordBuilder
public record Look(float exposure, Set<Effect> effects, float bloom, int probes) implements LookBuilder.With {
    public static final int MIN_PROBES = 1024;
    public static final int MAX_PROBES = 65_536;

    public static final Look DEFAULT = new Look(0, EnumSet.complementOf(EnumSet.of(Effect.BLOOM)), 0.04f, MIN_PROBES);

    public Look {
        effects = Set.copyOf(effects);
        if (probes < MIN_PROBES || probes > MAX_PROBES) {
            throw new IllegalArgumentException("probes must be from " + MIN_PROBES + " to " + MAX_PROBES);
        }
    }

    public boolean has(Effect effect) {
        return effects.contains(effect);
    }

    public Look switched(Effect effect, boolean on) {
        return withEffects(Arrays.stream(Effect.values())
                .filter(each -> each == effect ? on : has(each))
                .collect(Collectors.toSet()));
    }
}
