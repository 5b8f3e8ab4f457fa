package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lobesmith.app.export.engine.LitSpheres.GRAZING;
import static org.lobesmith.app.export.engine.LitSpheres.KEY;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lobesmith.app.export.Tables;
import org.lobesmith.app.io.json.JsonObject;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

/** Runs the exported kit in three.js, in one visit of {@code src/test/threejs/compare.html}. */
class ThreeJsKitTest {
    private static final Path PAGES = Path.of("src", "test", "threejs");
    private static final PointLight BULB = PointLight.of(new Vec3(1, -3, 4), 12, new Rgb(1, 0.7f, 0.5f), 20);

    private static Map<String, byte[]> results;

    @BeforeAll
    static void visit(@TempDir Path folder) throws Exception {
        Path site = Damage.copy(PAGES, folder.resolve("site"));
        Path kit = Tables.export(Tables.MIXED, "threejs", site.resolve("kit"));
        Damage.compress(Damage.copy(kit, site.resolve("jpeg")).resolve("materials.png"));
        Damage.quantise(Damage.copy(kit, site.resolve("quantised")).resolve("lobes.exr"));
        Damage.swapRedAndBlue(Damage.copy(kit, site.resolve("swapped")).resolve("materials.png"));

        // The lock file fits only while the kit asks for the version that it pins.
        Files.move(site.resolve("package-lock.json"), kit.resolve("package-lock.json"));
        String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
        Programs.run(kit, npm, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund");

        Files.writeString(site.resolve("setup.json"), setup().toText());
        results = Browser.open(site, "compare.html", Path.of("target", "chromium-" + System.nanoTime()));
        assertThat(text("done")).as("errors in the page").isEmpty();
    }

    @Test
    void drawsWhatWeDraw() {
        FloatImage ours = LitSpheres.ourRender(List.of(KEY, GRAZING, BULB));
        LitSpheres.assertAlike("threejs", picture("lit"), ours);
        LitSpheres.assertAlike("threejs-mapped", picture("mapped"), ours);
        LitSpheres.assertAlike("threejs-faceted", picture("faceted"), ours);
    }

    @Test
    void takesTheEnginesShadows() {
        LitSpheres.assertAlike("threejs-shadowed", picture("shadowed"), LitSpheres.ourRender(List.of(GRAZING, BULB)));
    }

    @Test
    void takesTheEnginesEnvironment() {
        LitSpheres.assertReflectsWhiteAsGold(picture("furnace"));
    }

    @Test
    void opacityDimsDiffuseLightOnly() {
        LitSpheres.assertAlike("threejs-glass", picture("glass"), LitSpheres.ourGlass());
    }

    @Test
    void selfCheckPassesTheKitAndItsSamplePage() {
        assertThat(text("check-none")).isEmpty();
        assertThat(text("sample")).isEqualTo("Self-check passed.");
    }

    @ParameterizedTest
    @CsvSource({
        "flipped, lobes.exr is flipped",
        "srgb, materials.png is sRGB-decoded",
        "filtered, materials.png is filtered",
        "unfiltered, lobes.exr is unfiltered",
        "jpeg, materials.png is compressed",
        "quantised, lobes.exr is compressed",
        "swapped, materials.png is channel-swapped"
    })
    void selfCheckNamesAWrongSettingAndNothingElse(String setting, String finding) {
        assertThat(text("check-" + setting)).startsWith(finding).hasLineCount(1);
    }

    @Test
    void namesArriveAsText() {
        assertThat(text("names").split("\0", -1)).containsAll(Tables.AWKWARD_NAMES);
    }

    private static JsonObject setup() {
        return JsonObject.block()
                .put("size", LitSpheres.ENGINE_SIZE)
                .put("camera", list(LitSpheres.CAMERA.position()))
                .put("fovY", LitSpheres.CAMERA.fovYDegrees())
                .putList(
                        "spheres",
                        LitSpheres.SPHERES,
                        sphere -> JsonObject.line()
                                .put("slot", sphere.slot())
                                .put("position", list(sphere.transform().position())))
                .putList("lights", List.<Light>of(KEY, GRAZING, BULB), ThreeJsKitTest::json)
                .put("damagedFolders", List.of("jpeg", "quantised", "swapped"));
    }

    private static JsonObject json(Light light) {
        JsonObject json = JsonObject.line()
                .put(
                        "color",
                        List.of(
                                light.color().r(),
                                light.color().g(),
                                light.color().b()))
                .put("intensity", light.intensity());
        return light instanceof DirectionalLight sun
                ? json.put("direction", list(sun.direction()))
                : json.put("position", list(BULB.position())).put("range", BULB.range());
    }

    private static List<Float> list(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    private static String text(String name) {
        return new String(results.get(name), StandardCharsets.UTF_8);
    }

    private static FloatImage picture(String name) {
        return LitSpheres.resolved(Readback.topRowFirst(
                ByteBuffer.wrap(results.get(name))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer(),
                LitSpheres.ENGINE_SIZE,
                LitSpheres.ENGINE_SIZE));
    }
}
