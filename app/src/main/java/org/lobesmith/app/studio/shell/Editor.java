package org.lobesmith.app.studio.shell;

import org.lobesmith.renderer.RenderThread;

/** The state and services that a panel gets by constructor. */
public record Editor(
        OpenDocument document,
        Selection selection,
        Status status,
        Jobs jobs,
        Dialogs dialogs,
        Commands commands,
        ViewportTools viewportTools,
        Settings settings,
        RenderThread renderThread) {}
