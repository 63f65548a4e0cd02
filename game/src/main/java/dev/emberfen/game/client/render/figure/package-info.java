/** Drawing and animating things. */
@NullMarked
package dev.emberfen.game.client.render.figure;

import org.jspecify.annotations.NullMarked;
