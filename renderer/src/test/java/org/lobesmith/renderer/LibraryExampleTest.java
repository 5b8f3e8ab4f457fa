package org.lobesmith.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lobesmith.renderer.image.ByteImage;

class LibraryExampleTest {

    @Test
    void theManualsExampleCompilesAndDrawsAGoldenRing(@TempDir Path folder) throws Exception {
        Matcher example =
                Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of("../docs/renderer.md")));
        assertThat(example.find()).isTrue();
        Files.writeString(folder.resolve("Example.java"), example.group(1));

        Jvm.assertSucceeds(Jvm.running("Example.java").directory(folder.toFile()));

        ByteImage ball = new ByteImage(256, 256, Files.readAllBytes(folder.resolve("ball.rgba")));
        assertThat(ball.channel(128, 128, 0)).as("the ring's middle").isZero();
        assertThat(ball.channel(149, 128, 0))
                .as("the ring")
                .isGreaterThan(200)
                .isGreaterThan(ball.channel(149, 128, 2) + 40);
    }
}
