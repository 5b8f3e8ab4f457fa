package org.lobesmith.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.lobesmith.renderer.material.RoughnessTable;
import org.lwjgl.opengl.GL41C;

/** A lost context and exhausted memory reach the renderer as this does: as OpenGL's error flag, between frames. */
class GlFailureTest extends StudioTestBase {

    @Test
    void aDriverErrorIsShownAndTheDocumentStaysEditable() {
        awaitPicture();
        Node failure = fromFx(() -> lookup("#failure").query());
        await("the failure to show", () -> {
            if (!failure.isVisible()) {
                // A thumbnail may meet the error first, so it is raised until the viewport does.
                var unused = editor.renderThread().submit(renderer -> {
                    GL41C.glEnable(GL41C.GL_NONE);
                    return true;
                });
                editor.document()
                        .editScene(
                                "Expose",
                                scene -> scene.withLook(
                                        scene.look().withExposure(scene.look().exposure() + 0.01f)));
            }
            return failure.isVisible();
        });
        assertThat(fromFx(() -> lookup("#failureReason").queryLabeled().getText()))
                .contains("graphics driver");

        RoughnessTable edited = RoughnessTable.DEFAULT.with(3, 0.5f);
        onFx(() -> editor.document().edit("Edit roughness", project -> project.withRoughness(edited)));
        assertThat(project().roughness()).isEqualTo(edited);
        onFx(() -> lookup("#retry").queryButton().fire());
        await("the picture to come back", () -> !failure.isVisible());
    }
}
