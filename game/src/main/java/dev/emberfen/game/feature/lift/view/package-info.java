/** Draws where a lift goes. */
@NullMarked
package dev.emberfen.game.feature.lift.view;

import org.jspecify.annotations.NullMarked;
