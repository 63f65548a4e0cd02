/** The behaviour {@code gauge}: a switch that an element triggers. */
@NullMarked
package dev.emberfen.game.feature.gauge;

import org.jspecify.annotations.NullMarked;
