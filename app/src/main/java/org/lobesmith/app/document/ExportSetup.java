package org.lobesmith.app.document;

import java.nio.file.Path;

/** The last export, which one key repeats. */
public record ExportSetup(String target, Path folder) {}
