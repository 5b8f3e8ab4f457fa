package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.builtin.BuiltInMesh;
import org.lobesmith.renderer.builtin.LightRig;
import org.lobesmith.renderer.frame.Effect;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Look;
import org.lobesmith.renderer.image.FloatImage;
import org.lobesmith.renderer.image.Rgb;
import org.lobesmith.renderer.material.Kind;
import org.lobesmith.renderer.material.Material;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lobesmith.renderer.material.Surface;
import org.lobesmith.renderer.material.Tint;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Environment;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Light;
import org.lobesmith.renderer.scene.PointLight;
import org.lobesmith.renderer.scene.Vec3;
import org.lobesmith.renderer.view.ProbeGrid;

class TransparentTest {
    private static final Surface PAINT =
            Surface.DEFAULT.withAlbedo(new Rgb(0.2f, 0.5f, 0.8f)).withRoughnessId(28);
    private static final Material SOLID_GLASS =
            new Material(Stage.LETTER, PAINT.withKind(Kind.TRANSPARENT).withOpacity(1));

    private static Material pane(Rgb albedo, float opacity) {
        return new Material(
                Painting.BLACK,
                Stage.CHALK
                        .surface()
                        .withAlbedo(albedo)
                        .withKind(Kind.TRANSPARENT)
                        .withOpacity(opacity));
    }

    @ParameterizedTest
    @ValueSource(strings = {"directional", "point", "key and fill", "environment"})
    void atFullOpacityASphereIsCloseToTheOpaqueOne(String lighting) {
        List<Light> lights =
                switch (lighting) {
                    case "directional" -> List.of(Stage.lightFrom(-1, 1, 1));
                    case "point" -> List.of(PointLight.of(new Vec3(2, 1, 2), 10, new Rgb(1, 0.7f, 0.4f), 6));
                    case "key and fill" ->
                        List.of(
                                Stage.lightFrom(-1, 1, 1),
                                Stage.lightFrom(1, 0, 0.5f).withIntensity(0.3f));
                    default -> List.of();
                };
        Frame glass = Stage.frame(96, List.of(Stage.sphere(0)), lights, SOLID_GLASS);
        Frame frame = lights.isEmpty() ? Stage.under(Environment.of(LightRig.OUTDOOR.panorama()), glass) : glass;
        FloatImage opaque = Stage.render(Stage.without(Effect.TRANSPARENTS, frame), 8);
        assertThat(Stage.errorOnSphere(frame, Stage.render(frame, 8), point -> Stage.seenAt(point, frame, opaque)))
                .isLessThan(0.15);
    }

    @Test
    void itGoesDarkInAShadow() {
        Frame frame = Stage.frame(
                64,
                List.of(Stage.sphere(0), Stage.place(BuiltInMesh.CUBE, 1, new Vec3(0, 4, 0), new Vec3(2, 0.1f, 2))),
                List.of(Stage.lightFrom(0, 1, 0.1f).withShadows(true)),
                SOLID_GLASS,
                Stage.CHALK);
        assertThat(Stage.mean(Stage.render(frame, 1)).g())
                .isLessThan(0.02f
                        * Stage.mean(Stage.render(Stage.without(Effect.SHADOWS, frame), 1))
                                .g());
    }

    @Test
    void opacityDimsDiffuseLightAndNotReflections() {
        Frame frame = Stage.frame(
                65,
                List.of(Stage.wall(0, Vec3.ZERO, 1)),
                List.of(Stage.lightFrom(0, 0, 1)),
                new Material(Painting.GGX, SOLID_GLASS.surface().withOpacity(0)));
        float highlight = new Reflectance(Painting.GGX, RoughnessTable.DEFAULT.roughness(28))
                .highlight(new Vector3f(0, 0, 1), new Vector3f(0, 0, 1), Tint.PLASTIC.rgb())
                .b();
        assertThat(Stage.render(frame, 1).rgb(32, 32).b()).isCloseTo(highlight, withinPercentage(3));
    }

    @Test
    void panesBlendFromFarToNearWhateverTheirOrder() {
        List<Instance> panes = List.of(Stage.wall(0, new Vec3(0, 0, 0.5f), 1), Stage.wall(1, Vec3.ZERO, 1));
        for (List<Instance> order : List.of(panes, List.of(panes.get(1), panes.get(0)))) {
            Rgb seen = Stage.render(
                            Stage.frame(
                                    33,
                                    order,
                                    List.of(Stage.lightFrom(0, 0, 1).withIntensity((float) Math.PI)),
                                    pane(new Rgb(1, 0, 0), 0.75f),
                                    pane(new Rgb(0, 1, 0), 0.75f)),
                            1)
                    .rgb(16, 16);
            assertThat(seen.r()).isCloseTo(0.75f, within(0.02f));
            assertThat(seen.g()).isCloseTo(0.75f * 0.25f, within(0.02f));
        }
    }

    @Test
    void bothSidesOfASolidShow() {
        Frame frame = Stage.under(
                Environment.uniform(Rgb.WHITE),
                Stage.frame(33, List.of(Stage.sphere(0)), List.of(), pane(Rgb.BLACK, 0.5f)));
        assertThat(Stage.render(frame, 1).rgb(16, 16).g()).isCloseTo(0.25f, within(0.01f));
    }

    @Test
    void everyGroupGetsItsProbes() {
        List<Box> boxes = IntStream.range(0, 40)
                .mapToObj(index ->
                        Box.between(Vec3.all(10f * index), new Vec3(10f * index + 5, 10f * index, 10f * index + 0.1f)))
                .toList();
        List<ProbeGrid> grids = ProbeGrid.covering(boxes, Look.MIN_PROBES);
        assertThat(grids)
                .hasSize(ProbeGrid.MAX_GRIDS)
                .allMatch(grid -> grid.columns() * grid.rows() * grid.slices() >= 1024);
        assertThat(boxes)
                .allMatch(box -> grids.get(ProbeGrid.indexFor(grids, box)).box().distanceTo(box.centre()) == 0);
    }
}
