/** Compact controls that any panel can use. Their listeners hear the user's edits only, never a setter. */
@NullMarked
package org.lobesmith.ui.control;

import org.jspecify.annotations.NullMarked;
