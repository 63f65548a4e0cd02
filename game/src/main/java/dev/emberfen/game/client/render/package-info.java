/** Drawing a level. */
@NullMarked
package dev.emberfen.game.client.render;

import org.jspecify.annotations.NullMarked;
