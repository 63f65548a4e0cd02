/** The behaviour {@code spout}: a fan, a jet or a burner. */
@NullMarked
package dev.emberfen.game.feature.spout;

import org.jspecify.annotations.NullMarked;
