/** The behaviour {@code wisp}: a level's optional second prize. */
@NullMarked
package dev.emberfen.game.feature.wisp;

import org.jspecify.annotations.NullMarked;
