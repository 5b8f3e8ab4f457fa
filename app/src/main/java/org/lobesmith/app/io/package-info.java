/** Reading and writing files within limits, with messages that name the file, the place and the cause. */
@NullMarked
package org.lobesmith.app.io;

import org.jspecify.annotations.NullMarked;
