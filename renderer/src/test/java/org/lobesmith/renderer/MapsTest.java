package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Survey;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.SlotMap;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.scene.Wrap;

class MapsTest {
    private static final Vec3 LEFT = new Vec3(-0.5f, 0, 0);
    private static final Vec3 RIGHT = new Vec3(0.5f, 0, 0);

    /** An image whose left and right halves are two colours, given as 0xRRGGBBAA. */
    private static ByteImage halves(int left, int right) {
        ByteBuffer texels = ByteBuffer.allocate(4 * 8);
        IntStream.range(0, 8).forEach(x -> texels.putInt(x < 4 ? left : right));
        return new ByteImage(8, 1, texels.array());
    }

    private static Frame wall(Maps maps, View view, Material... materials) {
        return Stage.frame(
                        32,
                        List.of(Stage.wall(0, Vec3.ZERO, 1).withMaps(maps)),
                        List.of(Stage.lightFrom(0, 0, 1)),
                        materials)
                .withView(view);
    }

    private static Rgb at(Vec3 point, Frame frame) {
        return Stage.seenAt(point, frame, Stage.render(frame, 1));
    }

    @Test
    void anAlbedoMapIsSrgbAndMultipliesTheSlot() {
        Frame frame = wall(
                Maps.NONE.withAlbedo(halves(0x808080FF, 0xFF0000FF)),
                View.ALBEDO,
                new Material(Painting.GGX, Surface.DEFAULT));
        assertThat(at(LEFT, frame).g()).isCloseTo(0.216f * 0.5f, within(0.002f));
        assertThat(at(RIGHT, frame).r()).isCloseTo(0.5f, within(0.004f));
    }

    @Test
    void aRoughnessMapVariesAroundTheSlotsValue() {
        Frame frame = wall(
                Maps.NONE.withRoughness(halves(0x00990000, 0x00FF0000)),
                View.ROUGHNESS,
                new Material(Painting.GGX, Surface.DEFAULT));
        assertThat(at(LEFT, frame).r()).isCloseTo(0.4f - 0.2f, within(0.005f));
        assertThat(at(RIGHT, frame).r()).isCloseTo(0.4f + 0.2f, within(0.005f));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aNormalMapsGreenPointsUpAndItsRedAlongU(float scaleX) {
        Instance wall = Stage.wall(0, Vec3.ZERO, 1).withMaps(Maps.NONE.withNormal(halves(0xDA80DAFF, 0x80DADAFF)));
        Frame frame = Stage.frame(
                        32,
                        List.of(wall.withTransform(wall.transform().withScale(new Vec3(scaleX, 1, 1)))),
                        List.of(),
                        Stage.CHALK)
                .withView(View.NORMAL);
        assertThat(2 * at(LEFT.times(scaleX), frame).r() - 1).isCloseTo(0.707f * scaleX, within(0.01f));
        assertThat(2 * at(RIGHT.times(scaleX), frame).g() - 1).isCloseTo(0.707f, within(0.01f));
    }

    @Test
    void anOcclusionMapDimsOnlyAmbientLight() {
        Frame frame = Stage.under(
                Environment.uniform(Rgb.WHITE),
                wall(Maps.NONE.withOcclusion(halves(0x000000FF, 0xFFFFFFFF)), View.FINAL, Stage.CHALK));
        assertThat(at(LEFT, frame).g()).isCloseTo(1 / (float) Math.PI, withinPercentage(2));
        assertThat(at(RIGHT, frame).g()).isCloseTo(1 + 1 / (float) Math.PI, withinPercentage(2));
    }

    @Test
    void theAlphaTestCutsHoles() {
        Survey survey = Stage.survey(wall(
                Maps.NONE.withAlbedo(halves(0xFFFFFF40, 0xFFFFFFC0)).withAlphaCutoff(0.5f), View.FINAL, Stage.CHALK));
        assertThat(List.of(survey.slotAt(9, 16), survey.slotAt(23, 16))).containsExactly(-1, 0);
    }

    @Test
    void aSlotMapIsNeverFiltered() {
        Survey survey = Stage.survey(
                wall(Maps.NONE.withSlots(new SlotMap(halves(0x000000FF, 0x010000FF), List.of(200, 7))), View.FINAL));
        assertThat(IntStream.range(0, 32).map(x -> survey.slotAt(x, 16)).distinct())
                .containsExactly(-1, 200, 7);
    }

    @ParameterizedTest
    @CsvSource({"REPEAT, 0, 1", "MIRROR, 1, 0", "CLAMP, 1, 1"})
    void mapsWrapAsThePartSays(Wrap wrap, int justBeyond, int farBeyond) {
        Mesh plane = (Mesh) BuiltInMesh.PLANE.geometry();
        Mesh beyond = new Mesh(
                plane.positions(), plane.normals(), new float[] {1, 0, 2, 0, 1, 1, 2, 1}, null, plane.indices());
        Maps maps = Maps.NONE
                .withWrapU(wrap)
                .withAlbedo(halves(0x000000FF, 0xFFFFFFFF))
                .withSlots(new SlotMap(halves(0x000000FF, 0x010000FF), List.of(0, 1)));
        Survey survey = Stage.survey(Stage.frame(
                32,
                List.of(Stage.wall(0, Vec3.ZERO, 1).withGeometry(beyond).withMaps(maps)),
                List.of(),
                Stage.CHALK,
                Stage.CHALK));
        assertThat(Stream.of(9, 23).map(x -> survey.slotAt(x, 16))).containsExactly(justBeyond, farBeyond);
        assertThat(Stream.of(9, 23)
                        .map(x -> Math.round(
                                survey.at(x, 16).orElseThrow().albedo().g())))
                .containsExactly(justBeyond, farBeyond);
    }

    @Test
    void aSheetShowsFromBehindAndARoomFromInside() {
        Frame behind =
                wall(Maps.NONE, View.NORMAL, Stage.CHALK).withCamera(Stage.FRONT.withPosition(new Vec3(0, 0, -4)));
        Frame inside = Stage.frame(
                        32, List.of(Stage.place(BuiltInMesh.CUBE, 0, Vec3.ZERO, Vec3.all(9))), List.of(), Stage.CHALK)
                .withView(View.NORMAL);
        assertThat(at(Vec3.ZERO, behind).b()).isCloseTo(0, within(0.01f));
        assertThat(at(Vec3.ZERO, inside).b()).isCloseTo(1, within(0.01f));
    }
}
