/** The behaviour {@code lift}: a platform that a signal raises or lowers. */
@NullMarked
package dev.emberfen.game.feature.lift;

import org.jspecify.annotations.NullMarked;
