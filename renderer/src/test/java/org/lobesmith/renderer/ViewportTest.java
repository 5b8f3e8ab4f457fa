package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lobesmith.renderer.Viewports.EVERYTHING;
import static org.lobesmith.renderer.Viewports.shown;
import static org.lobesmith.renderer.Viewports.withViewport;
import static org.lwjgl.opengl.GL41C.glIsBuffer;
import static org.lwjgl.opengl.GL41C.glIsFramebuffer;
import static org.lwjgl.opengl.GL41C.glIsQuery;
import static org.lwjgl.opengl.GL41C.glIsTexture;
import static org.lwjgl.opengl.GL41C.glIsVertexArray;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.frame.SurfacePoint;
import org.lobesmith.renderer.frame.View;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.MaterialTable;
import org.lobesmith.renderer.material.Orientation;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.LatLong;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;

class ViewportTest {
    private static Frame edited(Frame frame, int slot, Painting lobe, UnaryOperator<Surface> edit) {
        Map<Integer, Material> slots = new HashMap<>(frame.materials().slots());
        slots.put(slot, new Material(lobe, edit.apply(frame.materials().at(slot).surface())));
        return frame.withMaterials(MaterialTable.of(slots));
    }

    @Test
    void aFrameThatReusesWorkEqualsOneDrawnAfresh() {
        List<UnaryOperator<Frame>> edits = List.of(
                frame -> edited(frame, 0, Stage.LETTER, surface -> surface),
                frame -> edited(
                        frame,
                        0,
                        Stage.LETTER,
                        surface -> surface.withTint(Tint.METAL).withRoughnessId(40)),
                frame -> edited(frame, 2, Painting.GGX, surface -> surface.withRoughnessId(8)),
                frame -> edited(frame, 2, Painting.GGX, surface -> surface.withTint(Tint.METAL)),
                frame -> edited(frame, 1, Painting.GGX, surface -> surface.withAlbedo(new Rgb(1, 0, 0))),
                frame -> edited(
                        frame,
                        0,
                        Stage.LETTER,
                        surface -> surface.withOrientation(Orientation.UV).withAngleDegrees(40)),
                frame -> edited(frame, 3, Painting.GGX, surface -> surface.withKind(Kind.STANDARD)),
                frame -> frame.withScene(frame.scene()
                        .withLights(List.of(Stage.lightFrom(1, 1, 1).withShadows(true)))),
                frame -> frame.withScene(
                        frame.scene().withInstances(frame.scene().instances().subList(0, 4))),
                frame -> frame.withCamera(Stage.FRONT.withPosition(new Vec3(1, 1, 4))),
                frame -> frame.withTimeSeconds(1),
                frame -> frame.withSize(80, 60),
                frame -> Stage.without(Effect.HAIR, frame));
        withViewport(reusing -> {
            Frame frame = EVERYTHING;
            int[] before = shown(reusing, frame);
            for (int step = 0; step < edits.size(); step++) {
                frame = edits.get(step).apply(frame);
                int[] reused = shown(reusing, frame);
                reusing.forget();
                assertThat(reused).as("edit %d", step).isNotEqualTo(before).isEqualTo(shown(reusing, frame));
                before = reused;
            }
        });
    }

    @Test
    void viewportsThatTakeTurnsKeepTheirOwnShadows() {
        Frame other = EVERYTHING.withScene(EVERYTHING
                .scene()
                .withLights(List.of(Stage.lightFrom(1, 1, 0.2f).withShadows(true))));
        Stage.THREAD.call(renderer -> {
            try (Viewport first = renderer.newViewport();
                    Viewport second = renderer.newViewport()) {
                int[] alone = shown(first, EVERYTHING);
                shown(first, EVERYTHING.withTimeSeconds(1));
                shown(second, other);
                return assertThat(shown(first, EVERYTHING)).isEqualTo(alone);
            }
        });
    }

    @Test
    void aNewLobeRedrawsNoGeometry() {
        withViewport(viewport -> {
            viewport.draw(EVERYTHING);
            assertThat(viewport.passMillis())
                    .containsKeys(
                            "shadows",
                            "g-buffer",
                            "occlusion",
                            "light culling",
                            "lighting",
                            "skin",
                            "probes",
                            "particles",
                            "shading",
                            "transparents",
                            "tone map");
            viewport.draw(edited(EVERYTHING, 0, Stage.LETTER, surface -> surface));
            assertThat(viewport.passMillis()).containsKey("lighting").doesNotContainKeys("g-buffer", "occlusion");
        });
    }

    @Test
    void samplesGatherUntilTheFrameChangesButSurviveExposure() {
        withViewport(viewport -> {
            assertThat(IntStream.range(0, 3).map(draw -> viewport.draw(EVERYTHING)))
                    .containsExactly(1, 2, 3);
            assertThat(viewport.draw(EVERYTHING.withLook(Look.DEFAULT.withExposure(1))))
                    .isEqualTo(4);
            assertThat(viewport.draw(EVERYTHING.withTimeSeconds(1))).isEqualTo(1);
        });
    }

    @Test
    void everyViewAndEveryEffectChangesThePicture() {
        Stream<Frame> switched = Stream.of(Effect.values())
                .map(effect -> EVERYTHING.withLook(Look.DEFAULT.switched(effect, !Look.DEFAULT.has(effect))));
        List<ByteBuffer> pictures = Stream.concat(Stream.of(View.values()).map(EVERYTHING::withView), switched)
                .map(frame -> ByteBuffer.wrap(Stage.display(frame, 1).rgba()))
                .toList();
        assertThat(pictures).doesNotHaveDuplicates();
    }

    @Test
    void edgesConvergeToTheirCoverage() {
        Frame frame = Stage.frame(32, List.of(Stage.sphere(0)), List.of(), Stage.CHALK)
                .withTransparentBackground(true);
        float[] rgba = Stage.render(frame, 64).rgba();
        double radiusPixels = 16 / Math.sqrt(15) / frame.camera().tanHalfFovY();
        assertThat(IntStream.range(0, 32 * 32)
                        .mapToDouble(at -> rgba[4 * at + 3])
                        .sum())
                .isCloseTo(Math.PI * radiusPixels * radiusPixels, withinPercentage(1.5));
        assertThat(IntStream.range(0, 32 * 32)
                        .filter(at -> rgba[4 * at + 3] > 0.2f && rgba[4 * at + 3] < 0.8f)
                        .count())
                .isGreaterThan(30);
    }

    @Test
    void aTiledPictureHasNoSeams() {
        Frame strip = Stage.under(
                        Environment.uniform(Rgb.grey(0.2f)),
                        Stage.frame(
                                8,
                                List.of(Stage.wall(0, Vec3.ZERO, 900)),
                                List.of(PointLight.of(new Vec3(0, 0, 3), 900, Rgb.WHITE, 20)),
                                Stage.CHALK))
                .withSize(4000, 16)
                .withCamera(Stage.FRONT.withFovYDegrees(0.5f));
        ByteImage picture = Stage.display(strip.withLook(Look.DEFAULT.switched(Effect.BLOOM, true)), 8);
        for (int x = 1; x < 4000; x++) {
            assertThat(picture.channel(x, 8, 1))
                    .isCloseTo(picture.channel(x - 1, 8, 1), within(2))
                    .isCloseTo(picture.channel(3999 - x, 8, 1), within(2));
        }
        assertThat(picture.channel(2000, 8, 1)).isGreaterThan(picture.channel(0, 8, 1) + 40);
    }

    @Test
    void aSurveyNamesWhatTheKeyLightReads() {
        Frame frame = Stage.frame(
                101,
                List.of(Stage.wall(1, new Vec3(0, 0, -3), 9), Stage.sphere(0)),
                List.of(Stage.lightFrom(-1, 1, 2)),
                new Material(Painting.GGX, Surface.DEFAULT));
        SurfacePoint point = Stage.survey(frame).at(40, 35).orElseThrow();
        Vec3 expected = Stage.onSphere(frame, 40, 35).orElseThrow();
        Vector2f q = new Reflectance(Painting.GGX, 0.4f)
                .discPoint(Stage.upright(expected, new Vec3(-1, 1, 2))
                        .add(Stage.upright(expected, frame.camera().position().minus(expected))));
        assertThat(List.of(point.instance(), point.slot())).containsExactly(1, 0);
        assertThat(point.position().minus(expected).length()).isLessThan(0.02f);
        assertThat(point.normal().minus(expected).length()).isLessThan(0.02f);
        assertThat(point.roughness()).isCloseTo(0.4f, within(0.001f));
        assertThat(q.distance(
                        point.keyLightPoint().orElseThrow().x(),
                        point.keyLightPoint().orElseThrow().y()))
                .isLessThan(0.04f);
    }

    @Test
    void switchingScenesAndSizesLeavesNoObjectsBehind() {
        Mesh cube = (Mesh) BuiltInMesh.CUBE.geometry();
        IntConsumer churn = round -> withViewport(viewport -> {
            Instance fresh = Instance.of(
                            new Mesh(cube.positions(), cube.normals(), cube.uvs(), null, cube.indices()), 0)
                    .withMaps(Maps.NONE
                            .withAlbedo(new ByteImage(1, 1, new byte[4]))
                            .withNormal(new ByteImage(1, 1, new byte[4])));
            Frame frame = Stage.under(
                    Environment.of(LatLong.paint(8, direction -> Rgb.WHITE)),
                    Stage.frame(16 + round, List.of(fresh), List.of(), Stage.CHALK));
            viewport.draw(frame);
            viewport.survey(frame);
        });
        IntStream.range(0, 10).forEach(churn);
        long settled = liveObjects();
        IntStream.range(10, 20).forEach(churn);
        assertThat(liveObjects()).isEqualTo(settled);
    }

    private static long liveObjects() {
        return Stage.THREAD.call(renderer -> Stream.<IntPredicate>of(
                        id -> glIsTexture(id),
                        id -> glIsBuffer(id),
                        id -> glIsFramebuffer(id),
                        id -> glIsVertexArray(id),
                        id -> glIsQuery(id))
                .mapToLong(kind -> IntStream.range(1, 50_000).filter(kind).count())
                .sum());
    }

    @Test
    void aCancelledPictureLeavesTheRendererUsable() {
        assertThatThrownBy(() -> Stage.THREAD.call(renderer -> renderer.renderDisplay(EVERYTHING, 1000, share -> {
                    throw new CancellationException();
                })))
                .isInstanceOf(CancellationException.class);
        assertThat(Stage.mean(Stage.render(EVERYTHING, 1)).g()).isPositive();
    }
}
