/** What each export target holds. A new one is a class here and a line in {@code Exporter.TARGETS}. */
@NullMarked
package org.lobesmith.app.export.kit;

import org.jspecify.annotations.NullMarked;
