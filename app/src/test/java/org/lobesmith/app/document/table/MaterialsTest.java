package org.lobesmith.app.document.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lobesmith.app.document.table.Tables.layout;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lobesmith.app.document.Lobe;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

class MaterialsTest {
    private static final Surface GOLD = Surface.DEFAULT
            .withAlbedo(new Rgb(1, 0.7f, 0.3f))
            .withTint(Tint.METAL)
            .withRoughnessId(5);

    private final Project project = Tables.of(0, 1, 5);

    /** Its lobe has the same name as the project's, and another painting. */
    private final Project foreign =
            Project.EMPTY.put(Tables.flatLobe("Plain", 0.5f)).put(Tables.material("M1", 9, GOLD));

    @Test
    void aDuplicateTakesTheNextFreeSlotUnlocked() {
        Project after = Materials.duplicate(Materials.lock(project, List.of("M0"), true), List.of("M0", "M5"));

        assertThat(layout(after)).containsExactly("0 M0", "1 M1", "2 M0 2", "5 M5", "6 M5 2");
        assertThat(Materials.named(after, "M0 2").locked()).isFalse();
        assertThat(Materials.added(project, after)).containsExactly("M0 2", "M5 2");
    }

    @Test
    void aDuplicateKeepsANumberThatIsPartOfItsName() {
        Project after = Materials.duplicate(Materials.rename(project, "M5", "RAL 3020"), List.of("RAL 3020"));

        assertThat(layout(Materials.duplicate(after, List.of("RAL 3020 2"))))
                .endsWith("5 RAL 3020", "6 RAL 3020 2", "7 RAL 3020 3");
    }

    @Test
    void aDuplicateWaitsWhenTheTableIsFull() {
        Project after = Materials.duplicate(Tables.of(IntStream.range(0, 256).toArray()), List.of("M3"));

        assertThat(Slots.waiting(after)).extracting(NamedMaterial::name).containsExactly("M3 2");
    }

    @Test
    void namesStayUniqueAndNotBlank() {
        assertThat(layout(Materials.rename(project, "M1", " 金 é "))).contains("1 金 é");
        assertThatThrownBy(() -> Materials.rename(project, "M1", "M5")).hasMessageContaining("already called");
        assertThatThrownBy(() -> Materials.rename(project, "M1", " ")).hasMessageContaining("empty");
    }

    @Test
    void aLockedMaterialRefusesEveryChange() {
        Project locked = Materials.lock(project, List.of("M1"), true);
        List<String> both = List.of("M0", "M1");

        assertThatThrownBy(() -> Materials.delete(locked, both)).isInstanceOf(EditRefused.class);
        assertThatThrownBy(() -> Materials.rename(locked, "M1", "X")).isInstanceOf(EditRefused.class);
        assertThatThrownBy(() -> Materials.paste(locked, both, MaterialField.TINT, foreign))
                .isInstanceOf(EditRefused.class);
        assertThat(Materials.lock(locked, both, false)).isEqualTo(project);
    }

    @Test
    void pastingATintChangesNothingElse() {
        Project after = Materials.paste(project, List.of("M0", "M5"), MaterialField.TINT, foreign);

        assertThat(after.materials())
                .extracting(material -> material.surface().tint())
                .containsExactly(Tint.METAL, Tint.PLASTIC, Tint.METAL);
        assertThat(Materials.paste(after, List.of("M0", "M5"), MaterialField.TINT, project))
                .isEqualTo(project);
    }

    @Test
    void theSingleFieldsAddUpToEverything() {
        NamedMaterial source = Tables.material("Source", 3, GOLD)
                .withLobe("Other")
                .withSurface(GOLD.with(surface -> surface.kind(Kind.HAIR)
                        .orientation(Orientation.UV)
                        .angleDegrees(30)
                        .opacity(0.9f)
                        .skin(GOLD.skin().withScatterMillimetres(3))
                        .hair(GOLD.hair().withShift(0))));
        NamedMaterial target = project.materials().get(0);
        for (MaterialField field : MaterialField.values()) {
            target = field == MaterialField.EVERYTHING
                    ? target
                    : field.takenFrom(source).apply(target);
        }

        assertThat(target).isEqualTo(source.withName("M0").withSlot(0));
    }

    @Test
    void aTakenMaterialKeepsItsLookAndOverwritesNothing() {
        Project after = Materials.take(project, foreign.put(Tables.material("M5", 10, GOLD)), 0);

        assertThat(layout(after)).containsExactly("0 M0", "1 M1", "2 M1 2", "3 M5 2", "5 M5");
        assertThat(after.table().at(2)).isEqualTo(foreign.table().at(9));
        assertThat(after.table().at(1)).isEqualTo(project.table().at(1));
        assertThat(Materials.take(after, foreign, null).lobes())
                .extracting(Lobe::name)
                .containsExactly("Plain", "Plain 2");
    }

    @Test
    void aTakenMaterialKeepsItsRoughnessUnderAnotherRoughnessTable() {
        Project rougher = foreign.withRoughness(RoughnessTable.DEFAULT.with(5, 0.7f));
        Project taken = Materials.take(project, rougher, 2);
        Project pasted = Materials.paste(project, List.of("M0"), MaterialField.ROUGHNESS, rougher);

        assertThat(taken.table().at(2).surface().roughnessId()).isEqualTo(43);
        assertThat(pasted.table().at(0).surface().roughnessId()).isEqualTo(43);
    }

    @Test
    void makingALobeUniqueSeparatesOneUser() {
        Project after = Lobes.makeUnique(project, "M1");

        assertThat(Lobes.users(after, "Plain")).extracting(NamedMaterial::name).containsExactly("M0", "M5");
        assertThat(Lobes.users(after, "M1")).extracting(NamedMaterial::name).containsExactly("M1");
        assertThat(after.table()).isEqualTo(project.table());
        assertThat(Lobes.makeUnique(after, "M1")).isEqualTo(after);
    }

    @Test
    void aLobeInUseCanBeRenamedButNotDeleted() {
        assertThat(Lobes.rename(project, "Plain", "Soft").materials())
                .extracting(NamedMaterial::lobe)
                .containsOnly("Soft");
        assertThatThrownBy(() -> Lobes.delete(project, List.of("Plain")))
                .hasMessage("The lobe \"Plain\" is used by \"M0\" (slot 0) and 2 more.");
        assertThat(Lobes.delete(Lobes.add(project, Tables.PLAIN), List.of("Plain 2")))
                .isEqualTo(project);
    }

    @ParameterizedTest
    @EnumSource(names = {"SKIN", "HAIR", "TRANSPARENT"})
    void anotherKindStartsFromOneOfItsSubstancesAndComesBack(Kind kind) {
        Surface changed = KindStart.become(Surface.DEFAULT, kind, RoughnessTable.DEFAULT);

        assertThat(Reference.suiting(kind))
                .anyMatch(each -> each.applyTo(changed).equals(changed));
        assertThat(KindStart.become(changed, Kind.STANDARD, RoughnessTable.DEFAULT))
                .isEqualTo(Surface.DEFAULT.withAlbedo(changed.albedo()));
    }

    @Test
    void aMeasuredMetalTurnsIntoSkinOfASkinsColour() {
        Surface metal = Reference.suiting(Kind.STANDARD).get(0).applyTo(Surface.DEFAULT);

        assertThat(KindStart.become(metal, Kind.SKIN, RoughnessTable.DEFAULT))
                .isEqualTo(KindStart.become(Surface.DEFAULT, Kind.SKIN, RoughnessTable.DEFAULT));
    }

    @Test
    void anotherKindKeepsWhatTheArtistChose() {
        Surface own = GOLD.withTint(new Tint(Rgb.grey(0.06f), 0)).withRoughnessId(30);

        assertThat(KindStart.become(own, Kind.SKIN, RoughnessTable.DEFAULT)).isEqualTo(own.withKind(Kind.SKIN));
        assertThat(KindStart.become(GOLD, Kind.SKIN, RoughnessTable.DEFAULT).tint())
                .isEqualTo(Tint.SKIN);
    }
}
