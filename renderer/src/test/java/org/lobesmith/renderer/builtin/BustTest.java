package org.lobesmith.renderer.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Mesh;
import org.lobesmith.renderer.scene.Strands;
import org.lobesmith.renderer.scene.Vec3;

class BustTest {
    private static final Mesh FIGURE = (Mesh) BuiltInMesh.BUST.geometry();
    private static final Triangles SKIN = Triangles.of(FIGURE);
    private static final Vec3 IN_THE_SKULL = new Vec3(0.0001f, 0.365f, 0.015f);

    @Test
    void itIsLifeSizeAndStandsOnTheOrigin() {
        Box bounds = BuiltInMesh.BUST.model().bounds();
        assertThat(bounds.min().y()).isCloseTo(0, within(1e-6f));
        assertThat(bounds.max().y()).isCloseTo(0.45f, within(0.005f));
        assertThat(2 * SKIN.hits(IN_THE_SKULL, new Vec3(1, 0, 0))[0]).isBetween(0.135, 0.155);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void anEarIsTwoToThreeMillimetresThickInsideItsRim(int side) {
        Vec3 tip = IntStream.range(0, FIGURE.vertexCount())
                .mapToObj(index -> Triangles.read(FIGURE.positions(), index))
                .filter(point -> point.y() > 0.28f)
                .max(Comparator.comparingDouble(point -> side * point.x()))
                .orElseThrow();
        Vec3 facing = new Vec3(side * 0.8f, 0, 0.6f);
        Vec3 insideRim = tip.plus(new Vec3(side * -0.004f, 0, 0.002f));
        double[] hits = SKIN.hits(insideRim.plus(facing.times(0.02f)), facing.times(-1));
        assertThat(hits[1] - hits[0]).isBetween(0.002, 0.003);
    }

    @Test
    void hairIsRootedInTheScalpAndStaysOutsideTheHead() {
        Strands hair = (Strands) BuiltInMesh.HAIR.geometry();
        int root = 0;
        for (int strand = 0; strand < hair.pointCounts().length; strand++) {
            int points = hair.pointCounts()[strand];
            if (strand % 23 == 0) {
                assertThat(heightOverSkin(hair, root)).as("root %d", strand).isCloseTo(0, within(0.001));
                for (int point = 1 + strand % 3; point < points; point += 3) {
                    assertThat(heightOverSkin(hair, root + point))
                            .as("point %d of strand %d", point, strand)
                            .isPositive();
                }
            }
            root += points;
        }
    }

    private static double heightOverSkin(Strands hair, int point) {
        Vec3 outwards = Triangles.read(hair.points(), point).minus(IN_THE_SKULL);
        return outwards.length() - SKIN.hits(IN_THE_SKULL, outwards)[0];
    }
}
