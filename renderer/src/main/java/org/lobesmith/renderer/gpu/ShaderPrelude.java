package org.lobesmith.renderer.gpu;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Masking;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.WordLayout;
import org.lobesmith.renderer.particles.DepthSlabs;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.SlotMap;
import org.lobesmith.renderer.view.ProbeGrid;
import org.lobesmith.renderer.view.ShadowAtlas;
import org.lobesmith.renderer.view.ShadowViews;

/** The head of every shader: its version, its features, and the constants that Java defines for both languages. */
public final class ShaderPrelude {
    /** The side of a light-culling tile in pixels, which {@link Feature#SMALL_TILES} halves. */
    public static final int TILE = 16;

    /** The side of the block of pixels that one particle texel stands for. */
    public static final int PARTICLE_BLOCK = 4;

    /** The most that a buffer of small floats is given: a little under their range, to leave room for rounding. */
    public static final float BRIGHTEST = 60_000;

    private static final String CONSTANTS = constants();

    private ShaderPrelude() {}

    public static String of(Set<Feature> features) {
        return "#version 410 core\n" + CONSTANTS
                + Arrays.stream(Feature.values())
                        .map(feature -> "const bool WITH_" + feature + " = " + features.contains(feature) + ";\n")
                        .collect(Collectors.joining());
    }

    private static String constants() {
        Map<String, Number> constants = new TreeMap<>();
        constants.put("ROUGHNESS_BITS", WordLayout.ROUGHNESS_BITS);
        constants.put("MIN_ROUGHNESS", RoughnessTable.MIN_ROUGHNESS);
        constants.put("MASKING_SIZE", Masking.SIZE);
        constants.put("LOBE_SAMPLES", GpuLobes.SAMPLES);
        constants.put("MOVING_SAMPLES", GpuLobes.FEWEST_SAMPLES);
        constants.put("DENSITY_OCTAVES", GpuLobes.DENSITY_OCTAVES);
        constants.put("MAX_LIGHTS", GpuLights.CAPACITY);
        constants.put("MAX_SHAPED_LIGHTS", GpuLights.SHAPED_CAPACITY);
        constants.put("MAX_SHADOW_VIEWS", ShadowAtlas.MAX_VIEWS);
        constants.put("SHADOW_USED_SHARE", ShadowViews.USED_SHARE);
        constants.put("MAX_REGIONS", SlotMap.MAX_REGIONS);
        constants.put("SLABS", DepthSlabs.COUNT);
        constants.put("MAX_PROBE_GRIDS", ProbeGrid.MAX_GRIDS);
        constants.put("BRIGHTEST", BRIGHTEST);
        constants.put("LARGE_TILE", TILE);
        constants.put("PARTICLE_BLOCK", PARTICLE_BLOCK);
        Stream.of(Kind.values()).forEach(kind -> constants.put("KIND_" + kind, kind.code()));
        Stream.of(Orientation.values()).forEach(way -> constants.put("ORIENTATION_" + way, way.code()));
        Stream.of(Attribute.values()).forEach(input -> constants.put("ATTRIBUTE_" + input, input.location));
        Stream.of(View.values()).forEach(view -> constants.put("VIEW_" + view, code(view)));
        Stream.of(Emitter.Sprite.values()).forEach(sprite -> constants.put("SPRITE_" + sprite, code(sprite)));
        return constants.entrySet().stream()
                .map(constant -> "#define " + constant.getKey() + " " + constant.getValue() + "\n")
                .collect(Collectors.joining());
    }

    /** The number that shaders know a view or a sprite by. */
    @SuppressWarnings("EnumOrdinal") // both languages get it from here, and it is never saved
    public static int code(Enum<?> constant) {
        return constant.ordinal();
    }
}
