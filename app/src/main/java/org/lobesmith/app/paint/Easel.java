package org.lobesmith.app.paint;

import org.lobesmith.app.document.Lobe;

/** All that a tool reads and may change. */
public record Easel(Lobe lobe, Brush brush) {}
