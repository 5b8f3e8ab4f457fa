/** Strict JSON for people: values that know their line, and output laid out for diffs. */
@NullMarked
package org.lobesmith.app.io.json;

import org.jspecify.annotations.NullMarked;
