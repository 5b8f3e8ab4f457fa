package org.lobesmith.app.export.atlas;

import org.lobesmith.app.io.Keywords;

/** The languages of the shader library. Its sources are GLSL that needs only other words to be HLSL. */
enum ShaderLanguage {
    /** GLSL 3.30 and GLSL ES 3.00, and later. */
    GLSL {
        @Override
        String translate(String glsl) {
            return glsl;
        }
    },
    /** Shader model 4 and later. */
    HLSL {
        @Override
        String translate(String glsl) {
            return glsl.replaceAll("(?s)= \\w+\\[\\d+]\\((.*?)\\);", "= {$1};")
                    .replaceAll("\\b(uniform )?sampler2D\\b", "Texture2D")
                    .replaceAll("\\bvec([234])\\b", "float$1")
                    .replaceAll("\\bivec([234])\\b", "int$1")
                    .replaceAll("\\binversesqrt\\(", "rsqrt(")
                    .replaceAll("\\bfract\\(", "frac(")
                    .replaceAll("\\bmix\\(", "lerp(");
        }
    };

    abstract String translate(String glsl);

    String extension() {
        return Keywords.of(this);
    }
}
