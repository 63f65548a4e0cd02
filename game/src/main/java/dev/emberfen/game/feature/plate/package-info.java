/** The behaviour {@code plate}: a pressure plate. */
@NullMarked
package dev.emberfen.game.feature.plate;

import org.jspecify.annotations.NullMarked;
