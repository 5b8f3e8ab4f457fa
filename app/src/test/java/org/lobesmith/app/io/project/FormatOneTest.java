package org.lobesmith.app.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.EnvironmentSetup;
import org.lobesmith.app.document.ExportSetup;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.PartSetup;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.document.SceneSetup;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Hair;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Skin;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Camera;
import org.lobesmith.renderer.scene.DirectionalLight;
import org.lobesmith.renderer.scene.Emitter;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.SpotLight;
import org.lobesmith.renderer.scene.Transform;
import org.lobesmith.renderer.scene.Vec3;

/** Every release must open this file whole. Never edit it to make a test pass: add a file for the next format. */
class FormatOneTest {
    private static final Rgb ORANGE = new Rgb(1, 0.5f, 0.25f);
    private static final Vec3 ONE_TWO_THREE = new Vec3(1, 2, 3);

    @TempDir
    Path folder;

    private Path file;
    private Project project;

    @BeforeEach
    void open() throws IOException {
        file = folder.resolve("format-1.lobesmith");
        Files.copy(FormatOneFilesTest.PROJECT, file);
        project = ProjectFile.read(file);
    }

    @Test
    void savingItGivesTheSameText() throws IOException {
        ProjectFile.write(folder.resolve("again"), project);

        assertThat(Files.readAllLines(folder.resolve("again"))).isEqualTo(Files.readAllLines(file));
    }

    @Test
    void lobesHoldTheirPicturesStrokesAndCurves() {
        LobeBase.Image picture = (LobeBase.Image) lobe("Picture").base();
        assertThat(picture.pixels().texel(128, 10)).isEqualTo(new Rgb(4, 0.5f, 0.25f));
        assertThat(picture.pixels().texel(128, 245)).isEqualTo(Rgb.grey(0.125f));
        assertThat(picture.source()).isEqualTo(folder.resolve("art/picture.exr"));
        int dab = 4 * (100 * Painting.SIZE + 50);
        assertThat(Arrays.copyOfRange(lobe("Painted").strokes().toArray(), dab - 1, dab + 5))
                .containsExactly(0, 0.1f, 0.2f, 0.3f, 0.5f, 0);
        assertThat(((LobeBase.Profile) lobe("Curve").base()).points()).contains(new LobeBase.ProfilePoint(0.25f, 1.5f));
        assertThat(lobe("Curve").rotationDegrees()).isEqualTo(30);
        assertThat(lobe("Curve").scale()).isEqualTo(0.5f);
    }

    @Test
    void aPresetsParametersKeepTheirDefaults() {
        List<LobeBase.Preset> presets = project.lobes().stream()
                .map(Lobe::base)
                .filter(LobeBase.Preset.class::isInstance)
                .map(LobeBase.Preset.class::cast)
                .toList();

        assertThat(presets)
                .hasSize(17)
                .allSatisfy(saved -> assertThat(saved.preset().paint(Map.of()))
                        .as(saved.toString())
                        .isEqualTo(saved.paint()));
    }

    @Test
    void materialsHoldEveryKindsSettings() {
        NamedMaterial brushed = project.materialIn(0).orElseThrow();
        assertThat(brushed)
                .isEqualTo(new NamedMaterial(
                        "Brushed 金",
                        0,
                        true,
                        "Picture",
                        Surface.DEFAULT.with(surface -> surface.albedo(new Rgb(1, 0.77f, 0.34f))
                                .tint(new Tint(new Rgb(0.1f, 0.2f, 0.3f), 0.4f))
                                .roughnessId(0)
                                .orientation(Orientation.UV)
                                .angleDegrees(45))));
        assertThat(surface(127).skin()).isEqualTo(new Skin(ORANGE, 2));
        assertThat(surface(128).hair()).isEqualTo(new Hair(0.05f, 2, 12));
        assertThat(surface(255).kind()).isEqualTo(Kind.TRANSPARENT);
        assertThat(surface(255).opacity()).isEqualTo(0.25f);
        assertThat(project.material("Waiting").orElseThrow().slot()).isNull();
        assertThat(project.roughness().roughness(63)).isEqualTo(0.9f);
        assertThat(project.export()).isEqualTo(new ExportSetup("threejs", folder.resolve("build/atlas")));
    }

    @Test
    void theSceneHoldsEverySetting() {
        SceneSetup scene = project.scene();
        assertThat(scene.camera()).isEqualTo(new Camera(ONE_TWO_THREE, new Vec3(0, 1, 0), 40));
        assertThat(scene.bookmarks())
                .containsExactly(new SceneSetup.Bookmark("Close", new Camera(new Vec3(0, 0, 1), Vec3.ZERO, 20)));
        assertThat(scene.environment())
                .isEqualTo(new EnvironmentSetup(
                        new EnvironmentSetup.Image(folder.resolve("sky.hdr")),
                        90,
                        2,
                        Environment.Background.COLOR,
                        new Rgb(0.1f, 0.2f, 0.3f)));
        assertThat(scene.lights())
                .containsExactly(
                        new DirectionalLight(new Vec3(1, -2, 3), ORANGE, 2, false, 5),
                        new PointLight(ONE_TWO_THREE, 8, Rgb.WHITE, 6, true, 3),
                        new SpotLight(new Vec3(0, 4, 0), new Vec3(0, -1, 1), 9, 10, 25, Rgb.WHITE, 7, true, 1));
        assertThat(scene.emitters())
                .startsWith(new Emitter(
                        300,
                        new Box(new Vec3(-1, 0, -2), new Vec3(1, 4, 2)),
                        2,
                        ORANGE,
                        0.2f,
                        9,
                        3,
                        new Vec3(0, 1, 0),
                        0.5f,
                        4,
                        5,
                        new Rgb(0.1f, 0, 0),
                        Emitter.Blend.ADDITIVE,
                        Emitter.Sprite.FLAME));
        assertThat(scene.look()).isEqualTo(new Look(-1.5f, Set.of(Effect.BLOOM), 0.1f, 2048));
    }

    @Test
    void anObjectHoldsItsPartsAndMaps() {
        List<PartSetup.IdRegion> regions =
                List.of(new PartSetup.IdRegion(0xff8000, 128), new PartSetup.IdRegion(0x10, 0));
        PartSetup body = new PartSetup(
                0,
                255,
                folder.resolve("a.png"),
                folder.resolve("n.png"),
                folder.resolve("r.png"),
                folder.resolve("o.png"),
                new PartSetup.IdMap(folder.resolve("id.png"), regions),
                0.4f,
                true,
                true);

        assertThat(project.scene().objects())
                .startsWith(new SceneObject(
                        "Hero",
                        new MeshSource.File(folder.resolve("art/hero.glb")),
                        127,
                        new Transform(ONE_TWO_THREE, new Vec3(10, 20, 30), new Vec3(-1, 2, 3)),
                        1.8f,
                        false,
                        Map.of("Body", body)));
        assertThat(ProjectPaths.of(project)).hasSize(8);
    }

    @Test
    void keysThatAreLeftOutKeepTheirMeaning() throws IOException {
        Path bare = Files.writeString(folder.resolve("bare"), """
                {"format": 1, "materials": [{"slot": 0}], "scene": {"camera": {"position": [0, 0, 1]},
                 "lights": [{"type": "directional"}, {"type": "point"}, {"type": "spot"}],
                 "objects": [{"mesh": "cube"}], "emitters": [{}]}}""");
        Path spelt = Files.writeString(folder.resolve("spelt"), """
                {"format": 1, "lobes": [{"name": "GGX", "preset": "ggx", "rotation": 0, "scale": 1}],
                 "materials": [{"slot": 0, "name": "Slot 0", "locked": false, "kind": "standard", "lobe": "GGX",
                   "albedo": [0.5, 0.5, 0.5], "tint": [0.04, 0.04, 0.04, 0], "roughnessId": 23, "orientation": "upright",
                   "angle": 0, "opacity": 0.3, "skin": {"scatterColor": [1, 0.42, 0.263], "scatterMm": 0.76},
                   "hair": {"shift": 0.035, "backlight": 1, "shadowMm": 8}}],
                 "scene": {"camera": {"position": [0, 0, 1], "target": [0, 0, 0], "fovY": 32},
                  "environment": {"rig": "studio", "rotation": 0, "intensity": 1, "background": "sharp",
                    "backgroundColor": [0.03, 0.03, 0.03]},
                  "lights": [
                   {"type": "directional", "direction": [0, -1, 0], "color": [1, 1, 1], "intensity": 1, "shadows": true, "softness": 2},
                   {"type": "point", "position": [0, 0, 0], "range": 10, "shadows": false},
                   {"type": "spot", "innerAngle": 20, "outerAngle": 30, "shadows": true}],
                  "objects": [{"mesh": "cube", "slot": 0, "position": [0, 0, 0], "rotation": [0, 0, 0], "scale": 1, "visible": true}],
                  "emitters": [{"particles": 500, "box": [[-1, -1, -1], [1, 1, 1]], "size": 1, "color": [0.8, 0.8, 0.8],
                    "opacity": 0.15, "seed": 1, "lifetime": 0, "velocity": [0, 0, 0], "turbulence": 0, "growth": 1,
                    "emission": 0, "blend": "alpha", "sprite": "soft"}],
                  "look": {"exposure": 0, "bloom": 0.04, "probes": 1024, "effects": {"environment": true, "shadows": true,
                    "occlusion": true, "skin": true, "hair": true, "transparents": true, "particles": true, "bloom": false}}}}""");

        assertThat(ProjectFile.read(bare)).isEqualTo(ProjectFile.read(spelt));
    }

    private Lobe lobe(String name) {
        return project.lobe(name).orElseThrow();
    }

    private Surface surface(int slot) {
        return project.materialIn(slot).orElseThrow().surface();
    }
}
