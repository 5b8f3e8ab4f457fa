package org.lobesmith.app.export.atlas;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.lobesmith.app.io.image.ImageEncoder;
import org.lobesmith.app.io.image.ImageEncoder.Channels;

/** The files of an atlas, which every engine kit holds too. */
public final class AtlasFiles {
    private AtlasFiles() {}

    /** Encodes the files side by side: the two of the lobes take nearly all the time. */
    public static Map<String, byte[]> of(Atlas atlas) {
        Map<String, Supplier<byte[]>> jobs = new LinkedHashMap<>();
        for (Texels texels : atlas.tables()) {
            jobs.put(texels.table().png(), () -> ImageEncoder.png(texels.pngForm(), Channels.RGB));
        }
        for (Texels texels : atlas.floatTables()) {
            jobs.put(texels.table().exr(), () -> ImageEncoder.exr(texels.image(), Channels.RGB));
        }
        Map<String, CompletableFuture<byte[]>> files = new LinkedHashMap<>();
        jobs.forEach((name, job) -> files.put(name, CompletableFuture.supplyAsync(job)));

        files.put(Manifest.FILE_NAME, CompletableFuture.completedFuture(Manifest.write(atlas)));
        String check = SelfCheck.glsl(atlas);
        for (ShaderLanguage language : ShaderLanguage.values()) {
            files.put("lobesmith." + language.extension(), text(ShaderLibrary.source(atlas, language)));
            files.put("lobesmith-check." + language.extension(), text(language.translate(check)));
        }
        return files.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> file.getValue().join()));
    }

    private static CompletableFuture<byte[]> text(String source) {
        return CompletableFuture.completedFuture(source.getBytes(StandardCharsets.UTF_8));
    }
}
