package org.lobesmith.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.EditRefused;
import org.lobesmith.app.export.atlas.Atlas;
import org.lobesmith.app.export.kit.ExportTarget;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Tint;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Decodes an atlas as docs/atlas-format.md says to, with the JDK's PNG reader in place of our own. */
class AtlasFormatTest {
    private static Path atlas;
    private static JsonNode manifest;

    @BeforeAll
    static void export(@TempDir Path folder) {
        atlas = Tables.export(Tables.MIXED, "atlas", folder);
        manifest = new JsonMapper().readTree(atlas.resolve("atlas.json"));
    }

    @Test
    void eachSlotLeadsToItsValues() throws IOException {
        FloatImage tints = Images.readLinear(atlas.resolve("tints.exr"));
        FloatImage roughness = Images.readLinear(atlas.resolve("roughness.exr"));
        FloatImage lobes = Images.readLinear(atlas.resolve("lobes.exr"));
        FloatImage masking = Images.readLinear(atlas.resolve("masking.exr"));
        assertThat(List.of(lobes.width(), lobes.height())).containsExactly(2048, 512);
        for (NamedMaterial material : Tables.MIXED.materials()) {
            int word = word(atlas, material.slot());
            int tintId = (word >> 6) & 255;
            int lobeId = (word >> 14) & 15;
            Painting painting = Tables.MIXED.resolve(material).lobe();
            assertThat(word >> 18).isEqualTo(material.surface().kind().code());
            assertThat(roughness.rgb(word & 63, 0).r())
                    .isEqualTo(Tables.MIXED
                            .roughness()
                            .roughness(material.surface().roughnessId()));
            assertThat(new Tint(tints.rgb(tintId, 0), tints.rgb(tintId, 1).r()))
                    .isEqualTo(material.surface().tint());
            assertThat(lobes.rgb(lobeId % 8 * 256 + 90, lobeId / 8 * 256 + 70))
                    .isEqualTo(painting.texel(90, 70).times(painting.normalisation()));
            assertThat(masking.rgb(lobeId % 8 * 32 + 5, lobeId / 8 * 32 + 20).r())
                    .isCloseTo(painting.masking().table().get(20 * 32 + 5), within(1e-5f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tints", "roughness", "lobes", "masking"})
    void aPngFormHoldsTheValuesOfItsExr(String table) throws IOException {
        FloatImage exr = Images.readLinear(atlas.resolve(table + ".exr"));
        Raster png = ImageIO.read(atlas.resolve(table + ".png").toFile()).getRaster();
        double range = manifest.get("files").get(table + ".png").get("range").asDouble();
        double worst = 0;
        for (int y = 0; y < exr.height(); y++) {
            for (int x = 0; x < exr.width(); x++) {
                for (int channel = 0; channel < 3; channel++) {
                    int code = png.getSample(x, y, channel) * 256 + png.getSample(x + exr.width(), y, channel);
                    float value = exr.rgba()[4 * (y * exr.width() + x) + channel];
                    worst = Math.max(worst, Math.abs(code - 65535 * Math.sqrt(value / range)));
                }
            }
        }
        assertThat(worst).isLessThan(0.51);
    }

    @ParameterizedTest
    @ValueSource(strings = {"materials", "tints", "roughness", "lobes", "masking"})
    void noPngHasAlphaOrColourChunks(String table) throws IOException {
        String file = Files.readString(atlas.resolve(table + ".png"), StandardCharsets.ISO_8859_1);
        assertThat(file.substring(24, 26)).as("8 bits, RGB").isEqualTo("\10\2");
        assertThat(file.substring(37, 41)).as("the chunk after the header").isEqualTo("IDAT");
    }

    @Test
    void theManifestNamesEachMaterialAndItsNearestGgx() {
        JsonNode materials = manifest.get("materials");
        assertThat(materials.findValuesAsString("name")).containsAll(Tables.AWKWARD_NAMES);
        JsonNode ggx = materials.get(1);
        assertThat(ggx.get("lobe").asString()).isEqualTo("GGX");
        assertThat(ggx.get("ggxRoughness").asDouble()).isCloseTo(0.055, within(0.001));
    }

    @Test
    void namesBecomeDistinctPlainConstants() throws IOException {
        assertThat(Files.readAllLines(atlas.resolve("lobesmith.hlsl")))
                .filteredOn(line -> line.startsWith("#define LOBESMITH_SLOT_"))
                .hasSameSizeAs(Tables.MIXED.materials())
                .allMatch(line -> line.matches("#define LOBESMITH_SLOT(_[A-Z0-9]+)+ \\d+"))
                .contains(
                        "#define LOBESMITH_SLOT_CRESCENT 255",
                        "#define LOBESMITH_SLOT_NUMBER_8 8",
                        "#define LOBESMITH_SLOT_M_007 9",
                        "#define LOBESMITH_SLOT_CREME_BRULEE_10 10",
                        "#define LOBESMITH_SLOT_CREME_BRULEE_11 11");
    }

    @ParameterizedTest
    @CsvSource({"17, 128, 5", "33, 64, 6"})
    void moreLobesTakeBitsFromTints(int lobes, int tints, int lobeBits) {
        Atlas packed = new Atlas(Tables.random(256, lobes, tints, 1));
        Rgb texel = packed.tables().get(0).image().rgb(255, 0);
        int word = Math.round(texel.r() * 255) | Math.round(texel.g() * 255) << 8 | Math.round(texel.b() * 255) << 16;
        assertThat(word >> (18 - lobeBits)).isEqualTo(255 % lobes);
        assertThat((word >> 6) & (tints - 1)).isEqualTo(255 % tints);
    }

    @Test
    void overflowWritesNothing(@TempDir Path folder) {
        Project overflowing = Tables.random(256, 17, 129, 1);
        assertThatThrownBy(() -> Tables.export(overflowing, "atlas", folder))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("17 lobes and 129 tints");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void everyTargetGivesTheSameBytesInAnyLocale() {
        Project project = Tables.random(3, 1, 2, 1)
                .put(Tables.MIXED.materialIn(8).orElseThrow().withLobe("Lobe 0"));
        Locale usual = Locale.getDefault();
        for (ExportTarget target : Exporter.TARGETS) {
            Map<String, byte[]> first = target.files(new Atlas(project));
            try {
                for (String tag : List.of("tr-TR", "ar-EG-u-nu-arab")) {
                    Locale.setDefault(Locale.forLanguageTag(tag));
                    assertThat(target.files(new Atlas(project))).containsExactlyInAnyOrderEntriesOf(first);
                }
            } finally {
                Locale.setDefault(usual);
            }
        }
    }

    @Test
    void anEmptyProjectExportsPlaceholders(@TempDir Path folder) throws IOException {
        assertThat(word(Tables.export(Project.EMPTY, "atlas", folder), 128)).isEqualTo(40);
    }

    private static int word(Path folder, int slot) throws IOException {
        int[] rgb = ImageIO.read(folder.resolve("materials.png").toFile())
                .getRaster()
                .getPixel(slot, 0, new int[3]);
        return rgb[0] | rgb[1] << 8 | rgb[2] << 16;
    }
}
