/** The behaviour {@code gauge}: a switch that an element works. */
@NullMarked
package dev.emberfen.game.feature.gauge;

import org.jspecify.annotations.NullMarked;
