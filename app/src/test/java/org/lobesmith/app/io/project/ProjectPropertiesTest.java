package org.lobesmith.app.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.FileException;
import org.lobesmith.app.io.json.JsonValue;
import org.lobesmith.renderer.material.Painting;

class ProjectPropertiesTest {
    private static final Path FOLDER = Path.of("/lobesmith-test/game/art").toAbsolutePath();
    private static final References REFERENCES = References.from(FOLDER.resolve("a.lobesmith"));

    @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyProjectComesBackEqualAndWritesTheSameText(@ForAll long seed) {
        Project project = new Projects(seed, FOLDER).next();
        String text = write(project);

        Project back = read(text);

        assertThat(back).isEqualTo(project);
        assertThat(write(back)).isEqualTo(text).doesNotContain("lobesmith-test");
    }

    @Property(tries = 150, seed = "2", shrinking = ShrinkingMode.OFF)
    void aMistypedProjectOpensOrNamesALine(@ForAll long seed) {
        Random random = new Random(seed);
        Project project = new Projects(seed, FOLDER).next();
        StringBuilder text = new StringBuilder(write(project).replaceAll(",\\s+\"(pixels|strokes)\": \"[^\"]*\"", ""));
        int at = random.nextInt(text.length());
        String[] slips = {"", "-", "9", "e99", "\"", ",", "}", "[", "null", "x", "."};
        text.replace(at, at + random.nextInt(3), slips[random.nextInt(slips.length)]);

        try {
            Project opened = read(text.toString());
            assertThat(read(write(opened))).isEqualTo(opened);
        } catch (FileException refusal) {
            assertThat(refusal.getMessage()).matches("(?s)test: line \\d+, .*").doesNotContain("`", "Source:");
        }
    }

    @Property(tries = 5, seed = "3", shrinking = ShrinkingMode.OFF)
    void embeddingKeepsEveryBit(@ForAll long seed) {
        Random random = new Random(seed);
        float[] values = new float[4 * Painting.TEXELS];
        for (int at = 0; at < values.length; at++) {
            values[at] = at % 4 == 2 ? 0.5f : Float.intBitsToFloat(random.nextInt());
        }

        assertThat(EmbeddedPictures.decode(EmbeddedPictures.encode(values), 4)).isEqualTo(values);
    }

    private static String write(Project project) {
        return ProjectJson.write(project, REFERENCES).toText();
    }

    private static Project read(String text) {
        return ProjectJson.read(JsonValue.parse("test", text), REFERENCES);
    }
}
