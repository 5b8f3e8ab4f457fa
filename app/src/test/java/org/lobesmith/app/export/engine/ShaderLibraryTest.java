package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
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
        Programs.run(atlas, "glslangValidator", "-D", "-V", "-S", "frag", "-e", "main", "-o", "main.spv", "main.hlsl");
        assertThat(atlas.resolve("main.spv")).isNotEmptyFile();
    }

    private static String library(String language) throws Exception {
        return Files.readString(atlas.resolve("lobesmith." + language))
                + Files.readString(atlas.resolve("lobesmith-check." + language));
    }
}
