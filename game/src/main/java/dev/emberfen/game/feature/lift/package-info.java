/** The behaviour {@code lift}. */
@NullMarked
package dev.emberfen.game.feature.lift;

import org.jspecify.annotations.NullMarked;
