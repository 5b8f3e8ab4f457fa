package org.lobesmith.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL41C.GL_OUT_OF_MEMORY;

import org.junit.jupiter.api.Test;

class GlErrorsTest {

    @Test
    void aLostContextAndExhaustedMemorySayWhatToDo() {
        assertThat(GlErrors.describe(0x0507)).contains("driver was reset", "Save your work");
        assertThat(GlErrors.describe(GL_OUT_OF_MEMORY)).contains("out of memory", "smaller");
    }
}
