package org.lobesmith.app.paint;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.lobesmith.app.document.Lobe;

/** All that a tool reads and may change. */
@RecordBuilder
public record Easel(Lobe lobe, Brush brush, Projection projection) implements EaselBuilder.With {}
