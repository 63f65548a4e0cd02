/** The behaviour {@code drift}: a cloud that goes with the wind. */
@NullMarked
package dev.emberfen.game.feature.drift;

import org.jspecify.annotations.NullMarked;
