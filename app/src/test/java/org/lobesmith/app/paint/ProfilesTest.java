package org.lobesmith.app.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lobesmith.app.document.LobeBase;
import org.lobesmith.renderer.material.GgxFit;
import org.lobesmith.renderer.material.Painting;

class ProfilesTest {
    private static final LobeBase.Profile TRACED = Profiles.tracing(Painting.GGX);

    @Test
    void tracingGgxGivesNearlyGgx() {
        assertThat(GgxFit.of(TRACED.paint()).overlap()).isGreaterThan(0.98f);
    }

    @Test
    void wildEditsLeaveAValidCurveOfAtLeastTwoPoints() {
        Random random = new Random(1);
        LobeBase.Profile profile = TRACED;
        for (int edit = 0; edit < 5000; edit++) {
            int index = random.nextInt(profile.points().size());
            float radius = random.nextFloat(-0.5f, 1.5f);
            float value = random.nextFloat(-0.5f, 1.5f);
            profile = switch (random.nextInt(3)) {
                case 0 -> Profiles.add(profile, radius, value);
                case 1 -> Profiles.remove(profile, index);
                default -> Profiles.move(profile, index, radius, value);
            };
            assertThat(profile.points())
                    .hasSizeGreaterThan(1)
                    .allMatch(point ->
                            point.radius() >= 0 && point.radius() <= 1 && point.value() >= 0 && point.value() <= 1);
        }
    }
}
