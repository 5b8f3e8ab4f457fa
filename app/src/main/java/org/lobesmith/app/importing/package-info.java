/** Brings files into a project: a slow read, and then a quick and pure edit. */
@NullMarked
package org.lobesmith.app.importing;

import org.jspecify.annotations.NullMarked;
