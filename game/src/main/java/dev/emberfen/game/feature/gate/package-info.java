/** The behaviour {@code gate}. */
@NullMarked
package dev.emberfen.game.feature.gate;

import org.jspecify.annotations.NullMarked;
