/** The first-run hint, the shortcut sheet and the About box. */
@NullMarked
package org.lobesmith.app.studio.help;

import org.jspecify.annotations.NullMarked;
