/** Where things are seen from: the camera's projection, shadow views and probe grids. No OpenGL. */
@NullMarked
package org.lobesmith.renderer.view;

import org.jspecify.annotations.NullMarked;
