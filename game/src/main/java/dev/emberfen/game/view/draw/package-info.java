/** Materials, instanced drawing, the light map and the camera. */
@NullMarked
package dev.emberfen.game.view.draw;

import org.jspecify.annotations.NullMarked;
