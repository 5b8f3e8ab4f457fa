package org.lobesmith.app.studio.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.NamedMaterial;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.document.table.Tables;
import org.lobesmith.app.studio.shell.Binder;
import org.lobesmith.app.studio.slots.TableTestBase;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;

class InspectorTest extends TableTestBase {
    private static final float GREY_128 = 0.2158605f;

    @Override
    protected Project startingProject() {
        return UNSEEN.put(Tables.material("Second", 1, Surface.DEFAULT.withTint(Tint.METAL)));
    }

    @Test
    void pickingMidGreyStores0216AndEveryTintAlphaSurvivesPickerAndClipboard() {
        for (float alpha : new float[] {0, 1 / 255f, 1}) {
            onFx(() -> editor.document().open(startingProject(), null));
            enter(node("#from-albedo"), Float.toString(alpha));
            clickOn(node("#tint-colour .swatch"));
            enter(node(".color-popup .hex"), "#808080");
            push(KeyCode.ESCAPE);

            Tint picked = surfaceIn(0).tint();
            assertThat(picked.rgb().r()).isCloseTo(0.216f, within(0.0005f)).isCloseTo(GREY_128, within(1e-6f));
            assertThat(picked).isEqualTo(new Tint(Rgb.grey(picked.rgb().r()), alpha));

            command("Copy material");
            awaitJobs();
            command("Paste as new material");
            awaitProject("the paste", project -> project.materialIn(2).isPresent());
            assertThat(surfaceIn(2).tint()).isEqualTo(picked);
        }
    }

    @Test
    void eachKindShowsItsOwnSettings() {
        assertThat(shown("#scatter-distance")).isFalse();

        chooseKind(Kind.SKIN);
        enter(node("#scatter-distance"), "2,5");
        assertThat(surfaceIn(0).tint()).isEqualTo(Tint.SKIN);
        chooseKind(Kind.HAIR);
        enter(node("#hair-backlight"), "2");
        assertThat(shown("#scatter-distance")).isFalse();
        chooseKind(Kind.TRANSPARENT);
        enter(node("#opacity"), "0.75");

        assertThat(surfaceIn(0).skin().scatterMillimetres()).isEqualTo(2.5f);
        assertThat(surfaceIn(0).hair().backlight()).isEqualTo(2);
        assertThat(surfaceIn(0).opacity()).isEqualTo(0.75f);
    }

    @Test
    void oneFieldChangesAcrossASelectionUnlessItIsLocked() {
        clickHolding(KeyCode.SHIFT, slot(1));
        enter(node("#roughness-id"), "63");
        assertThat(List.of(surfaceIn(0), surfaceIn(1)))
                .containsExactly(
                        Surface.DEFAULT.withRoughnessId(63),
                        Surface.DEFAULT.withRoughnessId(63).withTint(Tint.METAL));

        clickOn("#material-lock");
        assertThat(project().materials()).allMatch(NamedMaterial::locked);
        assertThat(fromFx(node("#roughness-id")::isDisabled)).isTrue();
    }

    @Test
    void aSharedLobeNamesItsUsersAndCanBeMadeUnique() {
        enter(node("#material-name"), "Émail 金");
        clickOn(node("2 users"));
        node("1  Second");
        clickOn(fromFx(() -> lookup(".menu-item").lookup("Make unique").<Node>query()));

        awaitProject("a lobe of its own", project -> project.lobes().size() == 2);
        assertThat(project().materials()).map(NamedMaterial::lobe).containsExactly("Émail 金", "Plain");
    }

    @Test
    void drawingOnTheRoughnessTableIsOneStep() {
        showTab("Roughness table");
        drag(node("#roughness-bars")).moveBy(120, 0).drop();

        RoughnessTable drawn = project().roughness();
        assertThat(IntStream.range(34, 44).mapToObj(drawn::roughness)).allMatch(r -> Math.abs(r - 0.5) < 0.02);
        command("Undo");
        assertThat(project()).isEqualTo(startingProject());
    }

    private void chooseKind(Kind kind) {
        clickOn("#kind")
                .clickOn(fromFx(
                        () -> lookup(".list-view").lookup(Binder.title(kind)).<Node>query()));
        awaitProject("the kind", project -> project.table().at(0).surface().kind() == kind);
    }

    private boolean shown(String query) {
        return fromFx(() -> Stream.iterate(lookup(query).<Node>query(), Objects::nonNull, Node::getParent)
                .allMatch(Node::isVisible));
    }
}
