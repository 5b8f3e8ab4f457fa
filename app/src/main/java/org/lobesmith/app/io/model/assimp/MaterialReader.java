package org.lobesmith.app.io.model.assimp;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.lobesmith.app.io.Keywords;
import org.lobesmith.app.io.model.assimp.Reply.Material;
import org.lobesmith.app.io.model.assimp.Reply.Picture;
import org.lobesmith.app.io.model.assimp.Reply.Role;
import org.lobesmith.app.io.model.assimp.Reply.TextureUse;
import org.lobesmith.renderer.scene.Wrap;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Puts the materials of every format into glTF's terms. */
final class MaterialReader {
    private static final float[] WHITE = {1, 1, 1};
    private static final float[] GREY = {0.5f, 0.5f, 0.5f};
    private static final float USUAL_ROUGHNESS = 0.4f;
    private static final float USUAL_CUTOFF = 0.5f;

    /** Where a blended texture is all but clear there is no surface, and so no highlight or shadow. */
    private static final float BLENDED_CUTOFF = 0.01f;

    /** A material, whether the file really defines it, and the one UV mapping that its textures share. */
    record Reading(Material material, boolean defined, UvMapping mapping) {}

    private final AIScene scene;
    private final Format format;
    private final boolean fromMaya;
    private final Companions companions;
    private final Set<String> notices;
    private final Map<String, Optional<Picture>> pictures = new HashMap<>();

    MaterialReader(AIScene scene, Format format, boolean fromMaya, Companions companions, Set<String> notices) {
        this.fromMaya = fromMaya;
        this.scene = scene;
        this.format = format;
        this.companions = companions;
        this.notices = notices;
    }

    Reading read(int index, boolean vertexColours) {
        MaterialKeys keys = MaterialKeys.of(
                AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(index)));
        String name = keys.text(Assimp.AI_MATKEY_NAME)
                .filter(text -> !text.equals(Assimp.AI_DEFAULT_MATERIAL_NAME))
                .orElse("");
        // Assimp adds a material for the meshes that have none: in glTF the last, and elsewhere a nameless one.
        boolean defined = format == Format.GLTF ? index < scene.mNumMaterials() - 1 : !name.isEmpty();
        Map<Role, TextureUse> textures = new EnumMap<>(Role.class);
        UvMapping mapping = readTextures(keys, name, textures);
        boolean coloured = vertexColours || textures.containsKey(Role.ALBEDO);
        if (!defined) {
            Material plain = new Material("", coloured ? WHITE : GREY, 0, USUAL_ROUGHNESS, 1, false, 0, textures);
            return new Reading(plain, false, mapping);
        }
        return new Reading(
                format == Format.GLTF ? gltf(keys, name, textures) : classic(keys, name, textures), true, mapping);
    }

    private static Material gltf(MaterialKeys keys, String name, Map<Role, TextureUse> textures) {
        String alphaMode = keys.text(Assimp.AI_MATKEY_GLTF_ALPHAMODE).orElse("OPAQUE");
        float[] colour = keys.numbers(Assimp.AI_MATKEY_COLOR_DIFFUSE, 4).orElse(new float[] {1, 1, 1, 1});
        float transmission = keys.number(Assimp.AI_MATKEY_TRANSMISSION_FACTOR).orElse(0f);
        Optional<Float> gloss = keys.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR);
        float cutoff =
                switch (alphaMode) {
                    case "MASK" ->
                        keys.number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF).orElse(USUAL_CUTOFF)
                                / Math.max(1e-3f, colour[3]);
                    case "BLEND" -> textures.containsKey(Role.ALBEDO) ? BLENDED_CUTOFF : 0;
                    default -> 0;
                };
        return new Material(
                name,
                colour,
                gloss.isPresent()
                        ? 0
                        : keys.number(Assimp.AI_MATKEY_METALLIC_FACTOR).orElse(1f),
                gloss.map(value -> 1 - value)
                        .or(() -> keys.number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR))
                        .orElse(1f),
                (alphaMode.equals("BLEND") ? colour[3] : 1) * (1 - transmission),
                alphaMode.equals("BLEND") || transmission > 0,
                cutoff,
                textures);
    }

    /** In OBJ and FBX a texture stands in for its factor, which exporters then leave at any value. */
    private static Material classic(MaterialKeys keys, String name, Map<Role, TextureUse> textures) {
        float[] colour = keys.numbers(Assimp.AI_MATKEY_BASE_COLOR, 3)
                .or(() -> keys.numbers(Assimp.AI_MATKEY_COLOR_DIFFUSE, 3))
                .orElse(GREY);
        // Blinn-Phong's exponent n matches alpha = sqrt(2 / (n + 2)) (Walter 2007), and alpha is roughness squared.
        float roughness = keys.number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR)
                .or(() -> keys.number(Assimp.AI_MATKEY_SHININESS)
                        .filter(exponent -> exponent > 0)
                        .map(exponent -> (float) Math.pow(2 / (exponent + 2), 0.25)))
                .orElse(USUAL_ROUGHNESS);
        boolean cutOut = textures.containsKey(Role.OPACITY) || textures.containsKey(Role.TRANSPARENCY);
        float opacity = cutOut ? 1 : keys.number(Assimp.AI_MATKEY_OPACITY).orElse(1f);
        return new Material(
                name,
                textures.containsKey(Role.ALBEDO) ? WHITE : colour,
                textures.containsKey(Role.METALLIC)
                        ? 1
                        : keys.number(Assimp.AI_MATKEY_METALLIC_FACTOR).orElse(0f),
                textures.containsKey(Role.ROUGHNESS) ? 1 : roughness,
                opacity,
                opacity < 1,
                cutOut ? USUAL_CUTOFF : 0,
                textures);
    }

    /** A part has one UV set, so the first texture's mapping is baked in and a texture with another is left out. */
    private UvMapping readTextures(MaterialKeys keys, String material, Map<Role, TextureUse> into) {
        UvMapping shared = UvMapping.PLAIN;
        for (Role role : Role.values()) {
            Optional<MaterialKeys> texture = textureTypes(role).stream()
                    .map(keys::texture)
                    .filter(each -> each.text(Assimp._AI_MATKEY_TEXTURE_BASE).isPresent())
                    .findFirst();
            Optional<Picture> picture = texture.flatMap(each -> each.text(Assimp._AI_MATKEY_TEXTURE_BASE))
                    .flatMap(reference -> pictures.computeIfAbsent(reference, this::picture));
            if (picture.isEmpty()) {
                continue;
            }
            UvMapping mapping = UvMapping.of(texture.orElseThrow(), format);
            if (into.isEmpty() || mapping.matches(shared)) {
                shared = mapping;
                into.put(
                        role,
                        new TextureUse(
                                picture.get(),
                                strength(role, texture.orElseThrow()),
                                wrap(texture.orElseThrow(), Assimp._AI_MATKEY_MAPPINGMODE_U_BASE),
                                wrap(texture.orElseThrow(), Assimp._AI_MATKEY_MAPPINGMODE_V_BASE)));
            } else {
                notices.add("the " + Keywords.of(role) + " map of \"" + material
                        + "\" is left out, because it has UVs of its own; bake all its maps to one UV set");
            }
        }
        return shared;
    }

    private static Wrap wrap(MaterialKeys texture, String key) {
        return switch (texture.code(key, Assimp.aiTextureMapMode_Wrap)) {
            case Assimp.aiTextureMapMode_Clamp, Assimp.aiTextureMapMode_Decal -> Wrap.CLAMP;
            case Assimp.aiTextureMapMode_Mirror -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }

    private static float strength(Role role, MaterialKeys texture) {
        return switch (role) {
            case NORMAL -> texture.number(Assimp._AI_MATKEY_GLTF_SCALE_BASE).orElse(1f);
            case OCCLUSION ->
                texture.number(Assimp._AI_MATKEY_GLTF_STRENGTH_BASE)
                        .or(() -> texture.number(Assimp._AI_MATKEY_TEXTURE_BASE + ".strength"))
                        .orElse(1f);
            default -> 1;
        };
    }

    private List<Integer> textureTypes(Role role) {
        return switch (role) {
            case ALBEDO -> List.of(Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR);
            case OPACITY -> fromMaya ? List.of() : List.of(Assimp.aiTextureType_OPACITY);
            case TRANSPARENCY -> fromMaya ? List.of(Assimp.aiTextureType_OPACITY) : List.of();
            case NORMAL -> List.of(Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA);
            case BUMP -> List.of(Assimp.aiTextureType_HEIGHT);
            case ROUGHNESS -> List.of(Assimp.aiTextureType_DIFFUSE_ROUGHNESS);
            case METALLIC -> List.of(Assimp.aiTextureType_METALNESS);
            case OCCLUSION -> List.of(Assimp.aiTextureType_LIGHTMAP, Assimp.aiTextureType_AMBIENT_OCCLUSION);
        };
    }

    private Optional<Picture> picture(String reference) {
        AITexture embedded = Assimp.aiGetEmbeddedTexture(scene, reference);
        // A height of 0 marks a whole image file, which is all that these formats embed.
        if (embedded != null && embedded.mHeight() == 0 && embedded.mWidth() > 0) {
            byte[] bytes = new byte[embedded.mWidth()];
            embedded.pcDataCompressed().get(bytes);
            return Optional.of(new Picture("embedded texture " + reference.replaceFirst("^\\*", ""), bytes));
        }
        Optional<Picture> file = companions.find(reference).map(path -> new Picture(path.toString(), null));
        if (file.isEmpty()) {
            notices.add("the texture " + reference + " is missing; put it beside the model");
        }
        return file;
    }
}
