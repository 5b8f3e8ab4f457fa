package org.lobesmith.app.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.lobesmith.renderer.frame.Progress.IGNORED;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Materials;
import org.lobesmith.app.importing.Import.OnClash;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.app.io.image.Pictures;
import org.lobesmith.app.io.model.Gltf;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.LobePreset;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Instance;

class ModelImportTest {
    private static final Assets ASSETS = new Assets();
    private static Import helmet;
    private static Project imported;

    @BeforeAll
    static void read(@TempDir Path folder) {
        Path file = Gltf.withMaterials(
                folder.resolve("helmet.gltf"),
                Gltf.texture(Pictures.png(0x0066ffff, 0x006600ff)),
                "{'name': 'Shell', 'pbrMetallicRoughness': {'metallicRoughnessTexture': {'index': 0}}}",
                "{'name': 'Visor', 'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0.1}}");
        helmet = Importer.read(file, ASSETS, IGNORED);
        imported = helmet.applyTo(Project.EMPTY, OnClash.REFUSE).project();
    }

    @Test
    void eachMaterialGetsASlotAndAMetallicMapTwo() {
        assertThat(imported.materials())
                .extracting(
                        NamedMaterial::slot,
                        NamedMaterial::name,
                        material -> material.surface().tint(),
                        material -> material.surface().roughnessId(),
                        material -> material.surface().kind())
                .containsExactly(
                        tuple(0, "Shell", Tint.PLASTIC, 23, Kind.STANDARD),
                        tuple(1, "Shell metal", Tint.METAL, 23, Kind.STANDARD),
                        tuple(2, "Visor", Tint.PLASTIC, 3, Kind.TRANSPARENT));
        assertThat(ASSETS.loadIfCached(imported.scene()).orElseThrow().scene().instances())
                .extracting(Instance::slots)
                .containsExactly(List.of(0, 1), List.of(2));
    }

    @Test
    void aTakenNameNeedsAChoiceAndALockedOneIsNeverReplaced() {
        assertThatThrownBy(() -> helmet.applyTo(imported, OnClash.REFUSE))
                .hasMessageContainingAll("Shell", "--replace");
        assertThatThrownBy(() -> helmet.applyTo(Materials.lock(imported, List.of("Visor"), true), OnClash.REPLACE))
                .hasMessageContainingAll("Visor", "locked");

        Project both = helmet.applyTo(imported, OnClash.KEEP_BOTH).project();

        assertThat(both.materials()).startsWith(imported.materials().toArray(NamedMaterial[]::new));
        assertThat(both.materialIn(3).orElseThrow().name()).isEqualTo("Shell 2");
        assertThat(both.lobes()).hasSize(1);
    }

    @Test
    void replacingKeepsSlotsPaintedLobesAndTheObject() {
        NamedMaterial shell = imported.materials().get(0).withLobe("Star");
        Project painted = imported.put(Lobe.of("Star", LobePreset.STAR)).put(shell);

        Project edited = painted.put(shell.withSurface(Surface.DEFAULT));

        assertThat(helmet.applyTo(edited, OnClash.REPLACE).project()).isEqualTo(painted);
    }

    @Test
    void whatAFullTableCannotHoldWaitsInTheLibrary() {
        Project nearlyFull = Project.EMPTY
                .put(Lobe.of("Plain", LobePreset.GGX))
                .withMaterials(IntStream.range(0, 255)
                        .mapToObj(slot -> new NamedMaterial("M" + slot, slot, false, "Plain", Surface.DEFAULT))
                        .toList());

        Import.Outcome outcome = helmet.applyTo(nearlyFull, OnClash.REFUSE);

        assertThat(outcome.project().materials().subList(255, 258))
                .extracting(NamedMaterial::slot)
                .containsExactly(255, null, null);
        assertThat(outcome.notices()).singleElement().asString().contains("2 of its materials wait");
    }
}
