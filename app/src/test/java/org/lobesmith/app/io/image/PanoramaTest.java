package org.lobesmith.app.io.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanoramaTest {
    @TempDir
    Path folder;

    @Test
    void aSunPastHalfFloatRangeIsKept() {
        Panorama panorama = read(8, 4, (x, y) -> x == 5 && y == 1 ? 1e6f : 0.25f);

        assertThat(panorama.radiance().rgb(5, 1).g()).isEqualTo(1e6f);
        assertThat(panorama.radiance().rgb(5, 2).g()).isEqualTo(0.25f);
        assertThat(panorama.notices()).isEmpty();
    }

    @Test
    void texelsThatAreNotLightAreMendedWithANotice() {
        float[] row = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -2};
        Panorama panorama = read(4, 2, (x, y) -> y == 0 ? row[x] : 1);

        assertThat(panorama.radiance().rgba()).startsWith(0, 0, 0, 1, 65504, 65504, 65504, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        assertThat(panorama.notices()).singleElement().asString().contains("3 texels");
    }

    @Test
    void aVeryWidePanoramaKeepsItsEnergy() {
        Panorama panorama = read(2 * Panorama.MAX_WIDTH, 2, (x, y) -> x == 101 ? 800f : 0);

        assertThat(panorama.radiance().width()).isEqualTo(Panorama.MAX_WIDTH);
        assertThat(panorama.radiance().rgb(50, 0).r()).isEqualTo(400);
    }

    @Test
    void aPhotographLoadsWithANotice() {
        assertThat(read(32, 24, (x, y) -> x + 1f).notices())
                .singleElement()
                .asString()
                .contains("32 x 24", "2:1");
    }

    @Test
    void cubeMapsAreRefusedByName() {
        assertThatThrownBy(() -> read(32, 24, (x, y) -> x / 8 == 1 || y / 8 == 1 ? 1f : 0))
                .hasMessageContainingAll("cube map", "cross", "lat-long");
        assertThatThrownBy(() -> read(24, 32, (x, y) -> x / 8 == 1 || y / 8 == 1 ? 1f : 0))
                .hasMessageContaining("cross");
        assertThatThrownBy(() -> read(48, 8, (x, y) -> 1f)).hasMessageContaining("strip");
    }

    private Panorama read(int width, int height, BiFunction<Integer, Integer, Float> level) {
        return Panorama.read(Pictures.greyExr(folder.resolve("sky.exr"), width, height, level));
    }
}
