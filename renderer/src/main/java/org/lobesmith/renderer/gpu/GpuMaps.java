package org.lobesmith.renderer.gpu;

import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.Program;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.SlotMap;

/** A part's maps, uploaded. */
public record GpuMaps(
        Maps source,
        @Nullable GpuMap albedo,
        @Nullable GpuMap normal,
        @Nullable GpuMap roughness,
        @Nullable GpuMap occlusion,
        @Nullable GpuMap regions) {

    /** Sets the uniforms of {@code surface.glsl}. */
    public void bind(Program program) {
        bind(program, "AlbedoMap", albedo);
        bind(program, "NormalMap", normal);
        bind(program, "RoughnessMap", roughness);
        bind(program, "OcclusionMap", occlusion);
        bind(program, "RegionMap", regions);
        SlotMap slots = source.slots();
        if (slots != null) {
            program.set(
                    "uRegionSlots",
                    slots.slots().stream().mapToInt(Integer::intValue).toArray());
        }
        program.set("uMeanRoughness", roughness == null ? 0 : roughness.meanGreen())
                .set("uAlphaCutoff", source.alphaCutoff());
    }

    private void bind(Program program, String name, @Nullable GpuMap map) {
        // Parts that share an image may wrap it differently.
        program.set("u" + name, map == null ? null : map.texture().wrapped(source.wrapU(), source.wrapV()))
                .set("uHas" + name, map != null);
    }
}
