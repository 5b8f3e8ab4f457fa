/** The editor's window, which puts the features in its subpackages together. */
@NullMarked
package org.lobesmith.app.studio;

import org.jspecify.annotations.NullMarked;
