package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.export.Tables;
import org.lobesmith.renderer.ShadingSource;

/** Compiles the exported shaders with glslang, from entry points that reach every function. */
class ShaderLibraryTest {
    private static final String BODY = """
            LobesmithMaterial material = lobesmithMaterial(LOBESMITH_SLOT_CRESCENT);
            material.roughness = lobesmithShiftedRoughness(lobesmithGgxRoughness(material), uv.x);
            vec3 tangent = lobesmithTurnedTangent(n, lobesmithAlongU(n, l, uv, uv.yx), 0.5);
            vec3 light = lobesmithLight(material, l, n, tangent, l, n) + lobesmithHighlight(material, l, n, tangent, l, n);
            vec4 colour = vec4(light + lobesmithSelfCheckChart(uv), 1.0);
            """;

    private static Path atlas;

    @BeforeAll
    static void export(@TempDir Path folder) {
        atlas = Tables.export(Tables.MIXED, "atlas", folder);
    }

    @Test
    void holdsTheViewportsOwnShading() {
        assertThat(atlas.resolve("lobesmith.glsl")).content().contains(ShadingSource.glsl());
    }

    @ParameterizedTest
    @ValueSource(strings = {"330 core", "410 core", "300 es"})
    void glslCompiles(String version) throws Exception {
        Files.writeString(
                atlas.resolve("main.frag"),
                "#version " + version + "\n" + library("glsl")
                        + "in vec3 n; in vec3 l; in vec2 uv; out vec4 result;\n"
                        + "void main() {" + BODY + "result = colour; }\n");
        Programs.run(atlas, "glslangValidator", "main.frag");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#define LOBESMITH_BOTTOM_ROW_FIRST\n"})
    void hlslCompiles(String defines) throws Exception {
        Files.writeString(
                atlas.resolve("main.hlsl"),
                defines + library("hlsl")
                        + "float4 main(float3 n : NORMAL, float3 l : TEXCOORD1, float2 uv : TEXCOORD0) : SV_Target {"
                        + BODY.replace("vec", "float") + "return colour; }\n");
        assertThat(compileHlsl()).contains("lobesmithLobes");
    }

    /** As Unreal does, puts the include file at the top, and the node in a function whose parameters are its inputs. */
    @Test
    void theManualsUnrealNodeCompilesAndBindsNothingOfItsOwn() throws Exception {
        List<String> snippets = snippetsUnder("Unreal Engine");
        Files.copy(atlas.resolve("lobesmith.hlsl"), atlas.resolve("lobesmith.ush"));
        Files.writeString(atlas.resolve("main.hlsl"), """
                %s
                float3 node(Texture2D Materials, Texture2D Tints, Texture2D Roughnesses, Texture2D Lobes,
                        SamplerState LobesSampler, Texture2D Maskings, float Slot, float3 Albedo, float3 Normal,
                        float3 ToSun, float3 ToCamera, float3 SunIlluminance) {
                %s
                }
                Texture2D a, b, c, d, e;
                SamplerState bilinear;
                float4 main(float3 n : NORMAL, float3 l : TEXCOORD0) : SV_Target {
                    return float4(node(a, b, c, d, bilinear, e, l.x, l, n, l, n, l), 1.0);
                }
                """.formatted(snippets.get(0), snippets.get(1)));

        assertThat(compileHlsl().lines().filter(line -> line.matches("\\w+: offset.*")))
                .map(line -> line.substring(0, line.indexOf(':')))
                .containsExactlyInAnyOrder("a", "b", "c", "d", "e", "bilinear");
    }

    private static List<String> snippetsUnder(String heading) throws Exception {
        String manual = Files.readString(Path.of("../docs/engines.md"));
        return Pattern.compile("```hlsl(.*?)```", Pattern.DOTALL)
                .matcher(manual.substring(manual.indexOf("### " + heading)))
                .results()
                .map(snippet -> snippet.group(1))
                .toList();
    }

    private static String compileHlsl() throws Exception {
        return Programs.run(atlas, "glslangValidator", "-D", "-V", "-S", "frag", "-e", "main", "-q", "main.hlsl");
    }

    private static String library(String language) throws Exception {
        return Files.readString(atlas.resolve("lobesmith." + language))
                + Files.readString(atlas.resolve("lobesmith-check." + language));
    }
}
