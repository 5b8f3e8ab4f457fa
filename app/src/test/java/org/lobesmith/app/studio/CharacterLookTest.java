package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckBox;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.MeshSource;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.SceneObject;
import org.lobesmith.app.io.AtomicFile;
import org.lobesmith.app.io.image.Images;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Surface;

/** Develop a character's look: slots by part, tuning under three rigs with smoke, and screenshots at an exact size. */
class CharacterLookTest extends StudioTestBase {
    private static final List<String> PARTS = List.of("skin", "hair", "metal", "visor");
    private static final List<Kind> KINDS = List.of(Kind.SKIN, Kind.HAIR, Kind.STANDARD, Kind.TRANSPARENT);

    @Override
    protected Project startingProject() {
        Project project = SPHERE;
        for (int part = 0; part < PARTS.size(); part++) {
            project = project.put(new NamedMaterial(
                    "My " + PARTS.get(part), part + 1, false, "Plain", Surface.DEFAULT.withKind(KINDS.get(part))));
        }
        return project.withScene(
                project.scene().withObjects(List.of(SceneObject.of(new MeshSource.File(writeCharacter()), 0))));
    }

    @Test
    void partsGetSlotsAreTunedAndArePhotographed() {
        awaitPicture();
        showTab("Scene");

        // One part by dragging its slot onto it, and the others by clicking them and choosing in the form.
        drag("My skin").moveBy(14, 0).moveTo(onPart(0)).moveBy(2, 2).drop();
        await("the dropped slot", () -> slotOf(0) == 1);
        for (int part = 1; part < PARTS.size(); part++) {
            int slot = part + 1;
            String name = PARTS.get(part);
            awaitPicture();
            clickOn(onPart(part));
            await(
                    "the part " + name,
                    () -> name.equals(lookup("#partChoice").queryComboBox().getValue()));
            onFx(() -> lookup("#partSlot").<Integer>queryComboBox().setValue(slot));
            assertThat(fromFx(() -> slotOf(slot - 1))).isEqualTo(slot);
        }

        showTab("Material");
        for (int part = 0; part < PARTS.size(); part++) {
            String name = "My " + PARTS.get(part);
            awaitPicture();
            clickOn(onPart(part));
            await(
                    name,
                    () -> editor.selection()
                            .materialProperty()
                            .get()
                            .filter(material -> material.name().equals(name))
                            .isPresent());
            enter("#roughness-id", Integer.toString(10 + part));
            assertThat(project().material(name).orElseThrow().surface().roughnessId())
                    .isEqualTo(10 + part);
        }

        showTab("Scene");
        awaitPicture();
        int[] clear = viewportPixels();
        clickOn(".scene-panel #add").clickOn("Smoke");
        await("the smoke", () -> editor.document().project().scene().emitters().size() == 1);
        enter("#time", "2,5");
        awaitPicture();
        assertThat(changedPixels(clear, viewportPixels())).isGreaterThan(300);
        command("Play particles");
        await("time to pass", () -> studio.viewport().timeSecondsProperty().get() > 2.6);
        command("Play particles");

        clickOn("Environment");
        Set<Integer> pictures = new HashSet<>();
        for (String rig : List.of("Studio", "Outdoor", "Night")) {
            onFx(() -> lookup("#source").<String>queryComboBox().setValue(rig));
            awaitPicture();
            ByteImage picture = Images.readBytes(screenshot(rig + ".png", () -> {}));
            assertThat(List.of(picture.width(), picture.height())).containsExactly(321, 123);
            pictures.add(Arrays.hashCode(picture.rgba()));
        }
        assertThat(pictures).hasSize(3);

        FloatImage cutOut = Images.readLinear(screenshot("cut-out.exr", () -> {
            lookup("#shotFormat").queryComboBox().getSelectionModel().selectLast();
            lookup("#transparent").<CheckBox>query().setSelected(true);
        }));
        assertThat(cutOut.alpha(0, 0)).isZero();
        assertThat(cutOut.alpha(140, 45)).isEqualTo(1);

        command("Screenshot…");
        onFx(() -> lookup("#shotFormat").queryComboBox().getSelectionModel().selectFirst());
        pressInDialog("Copy");
        await("the copy", () -> editor.status().messageProperty().get().startsWith("Copied"));
        assertThat(fromFx(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isEqualTo(321);
    }

    private Path screenshot(String name, Runnable settings) {
        Path file = folder.resolve(name);
        command("Screenshot…");
        await("the dialog", () -> lookup("#shotWidth").tryQuery().isPresent());
        enter("#shotWidth", "321");
        enter("#shotHeight", "123");
        enter("#shotSamples", "2");
        onFx(settings);
        dialogs.answer(file);
        pressInDialog("Save…");
        await(name, () -> Files.exists(file));
        return file;
    }

    private int slotOf(int part) {
        SceneObject character = editor.document().project().scene().objects().get(0);
        return Objects.requireNonNullElse(character.part(PARTS.get(part)).slot(), character.slot());
    }

    private Point2D onPart(int part) {
        return inViewport(part % 2 == 0 ? 0.43 : 0.57, part < 2 ? 0.35 : 0.6);
    }

    /** Four squares that face the camera, two over two. */
    private Path writeCharacter() {
        StringBuilder obj = new StringBuilder("mtllib character.mtl\n");
        StringBuilder mtl = new StringBuilder();
        for (int part = 0; part < PARTS.size(); part++) {
            int x = part % 2 - 1;
            int y = part < 2 ? 0 : -1;
            mtl.append("newmtl ").append(PARTS.get(part)).append('\n');
            obj.append(String.format(
                    Locale.ROOT,
                    "v %1$d %2$d 0\nv %3$d %2$d 0\nv %3$d %4$d 0\nv %1$d %4$d 0\nusemtl %5$s\nf -4 -3 -2 -1\n",
                    x,
                    y,
                    x + 1,
                    y + 1,
                    PARTS.get(part)));
        }
        AtomicFile.write(folder.resolve("character.mtl"), mtl.toString().getBytes(StandardCharsets.UTF_8));
        AtomicFile.write(folder.resolve("character.obj"), obj.toString().getBytes(StandardCharsets.UTF_8));
        return folder.resolve("character.obj");
    }
}
