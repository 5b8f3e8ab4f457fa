package org.lobesmith.app.studio;

import org.lobesmith.app.document.Project;
import org.lobesmith.app.io.assets.Assets;
import org.lobesmith.renderer.RenderThread;
import org.lobesmith.renderer.frame.Frame;
import org.lobesmith.renderer.frame.Progress;

/** Does the first frame's slow work on another core while the window is being built. */
final class WarmUp {
    private static final int PIXELS = 16;

    private WarmUp() {}

    /** Builds the shapes, paints the lobes, and has the renderer compile and upload what they need. */
    static void run(Project project, Assets assets, RenderThread renderThread) {
        // A scene that needs files waits for the window, which can show their progress.
        assets.loadIfCached(project.scene()).ifPresent(scene -> {
            Frame frame = scene.frame(project, PIXELS, PIXELS);
            // A failure will come again with the real frame, which reports it.
            var unused = renderThread.submit(renderer -> renderer.renderDisplay(frame, 1, Progress.IGNORED));
        });
    }
}
