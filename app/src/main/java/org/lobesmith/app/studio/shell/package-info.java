/** What every feature of the editor shares. Use it on the JavaFX thread only, unless a method says otherwise. */
@NullMarked
package org.lobesmith.app.studio.shell;

import org.jspecify.annotations.NullMarked;
