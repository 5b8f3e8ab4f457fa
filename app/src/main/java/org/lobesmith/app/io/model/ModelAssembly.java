package org.lobesmith.app.io.model;

import static org.lobesmith.app.io.image.Textures.BLUE;
import static org.lobesmith.app.io.image.Textures.GREEN;
import static org.lobesmith.app.io.image.Textures.RED;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.app.io.image.Textures;
import org.lobesmith.app.io.model.assimp.Reply;
import org.lobesmith.app.io.model.assimp.Reply.Role;
import org.lobesmith.app.io.model.assimp.Triangles;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Wrap;

/** Turns the child process's arrays into parts: decodes each picture once, and bakes the materials' factors in. */
final class ModelAssembly {
    private static final ByteImage WHITE = new ByteImage(1, 1, new byte[] {-1, -1, -1, -1});

    /** Metal on less than this share of a map, or on all but this share, is not worth a slot of its own. */
    private static final float SPECK = 0.001f;

    private final Path file;
    private final Set<String> notices = new ConcurrentSkipListSet<>();
    private final Map<String, ByteImage> pictures = new ConcurrentHashMap<>();

    /** What was derived from pictures, by recipe, so that materials which share an atlas share the result. */
    private final Map<List<?>, ByteImage> derived = new HashMap<>();

    private ModelAssembly(Path file) {
        this.file = file;
    }

    static ModelFile assemble(Path file, Reply.Loaded loaded) {
        ModelAssembly assembly = new ModelAssembly(file);
        assembly.notices.addAll(loaded.notices());
        Map<Reply.Picture, Boolean> isColour = new HashMap<>();
        for (Reply.Part part : loaded.parts()) {
            part.material()
                    .textures()
                    .forEach((role, use) -> isColour.merge(use.picture(), role == Role.ALBEDO, Boolean::logicalOr));
        }
        List.copyOf(isColour.entrySet()).parallelStream()
                .forEach(each -> assembly.decode(each.getKey(), each.getValue()));
        List<ModelFile.Part> parts = loaded.parts().stream().map(assembly::part).toList();
        return new ModelFile(
                parts,
                loaded.companions().stream().map(Path::of).toList(),
                loaded.absent().stream().map(Path::of).toList(),
                assembly.notices.stream().map(notice -> file + ": " + notice).toList());
    }

    private void decode(Reply.Picture picture, boolean isColour) {
        byte[] embedded = picture.embedded();
        try {
            if (embedded != null) {
                pictures.put(picture.name(), Images.decodeBytes(picture.name(), embedded));
            } else {
                Path path = Path.of(picture.name());
                pictures.put(picture.name(), isColour ? Images.readSrgb(path) : Images.readBytes(path));
            }
        } catch (FileException unreadable) {
            notices.add("a texture is left out: " + unreadable.getMessage());
        }
    }

    private ModelFile.Part part(Reply.Part part) {
        Mesh mesh = mesh(part);
        Reply.Material material = part.material();
        if (mesh.uvs() == null && !material.textures().isEmpty()) {
            notices.add("\"" + part.name() + "\" has no UVs, so its textures are left out");
        }
        Map<Role, Reply.TextureUse> uses = mesh.uvs() == null ? Map.of() : material.textures();
        float roughness = SourceMaterial.unit(material.roughness());
        ByteImage roughnessMap = picture(uses, Role.ROUGHNESS)
                .map(map -> scaled(map, roughness, 0, GREEN))
                .orElse(null);
        ByteImage metalMask = picture(uses, Role.METALLIC)
                .map(map -> derive(
                        List.of(Role.METALLIC, map, material.metallic()),
                        () -> Textures.threshold(map, BLUE, material.metallic())))
                .orElse(null);
        float metalShare = metalMask == null ? Math.round(material.metallic()) : 255 * Textures.mean(metalMask, RED);
        ByteImage occlusion = picture(uses, Role.OCCLUSION)
                .map(map -> scaled(map, strength(uses, Role.OCCLUSION), 1, RED))
                .orElse(null);
        float cutoff = SourceMaterial.unit(material.alphaCutoff());
        Optional<Reply.TextureUse> first = uses.values().stream().findFirst();
        return new ModelFile.Part(
                part.name(),
                mesh,
                new Maps(
                        albedo(uses),
                        normals(uses, part.name()),
                        roughnessMap,
                        occlusion,
                        null,
                        cutoff,
                        first.map(Reply.TextureUse::wrapU).orElse(Wrap.REPEAT),
                        first.map(Reply.TextureUse::wrapV).orElse(Wrap.REPEAT)),
                metalShare > SPECK && metalShare < 1 - SPECK ? metalMask : null,
                new SourceMaterial(
                        material.name().strip(),
                        material.blended() ? Kind.TRANSPARENT : Kind.STANDARD,
                        SourceMaterial.colour(material.albedo()),
                        metalShare >= 1 - SPECK,
                        roughnessMap == null ? roughness : Textures.mean(roughnessMap, GREEN),
                        SourceMaterial.unit(material.opacity())));
    }

    private Mesh mesh(Reply.Part part) {
        Triangles triangles = part.triangles();
        float[] positions = triangles.positions();
        if (!IntStream.range(0, positions.length).allMatch(at -> Float.isFinite(positions[at]))) {
            throw new FileException(file, "part \"" + part.name() + "\"", "its transform is damaged");
        }
        return new Mesh(
                positions,
                triangles.normals(),
                Triangles.ifAny(triangles.uvs()),
                Triangles.ifAny(triangles.colours()),
                triangles.indices());
    }

    private @Nullable ByteImage albedo(Map<Role, Reply.TextureUse> uses) {
        Optional<ByteImage> colour = picture(uses, Role.ALBEDO);
        Role role = uses.containsKey(Role.TRANSPARENCY) ? Role.TRANSPARENCY : Role.OPACITY;
        return picture(uses, role)
                .filter(opacity -> !colour.equals(Optional.of(opacity)))
                .map(opacity -> derive(
                        List.of(role, colour, opacity),
                        () -> Textures.withOpacity(colour.orElse(WHITE), opacity, role == Role.TRANSPARENCY)))
                .or(() -> colour)
                .orElse(null);
    }

    private @Nullable ByteImage normals(Map<Role, Reply.TextureUse> uses, String part) {
        Optional<ByteImage> normals = picture(uses, Role.NORMAL)
                .map(map -> scaled(map, strength(uses, Role.NORMAL), 0.5f, RED, GREEN))
                .or(() -> picture(uses, Role.BUMP))
                .filter(map -> uses.containsKey(Role.NORMAL) || Textures.looksLikeNormals(map));
        if (normals.isEmpty() && picture(uses, Role.BUMP).isPresent()) {
            notices.add("the height map of \"" + part + "\" is left out; bake it to a normal map");
        }
        return normals.orElse(null);
    }

    private Optional<ByteImage> picture(Map<Role, Reply.TextureUse> uses, Role role) {
        return Optional.ofNullable(uses.get(role))
                .map(use -> pictures.get(use.picture().name()));
    }

    private static float strength(Map<Role, Reply.TextureUse> uses, Role role) {
        return Optional.ofNullable(uses.get(role))
                .map(Reply.TextureUse::strength)
                .orElse(1f);
    }

    private ByteImage scaled(ByteImage map, float factor, float level, int... channels) {
        return derive(List.of(map, factor, level), () -> Textures.scaled(map, factor, level, channels));
    }

    private ByteImage derive(List<?> recipe, Supplier<ByteImage> maker) {
        return derived.computeIfAbsent(recipe, key -> maker.get());
    }
}
