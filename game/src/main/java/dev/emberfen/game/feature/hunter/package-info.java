/** The behaviour {@code hunt}: a creature that patrols, chases and charges. */
@NullMarked
package dev.emberfen.game.feature.hunter;

import org.jspecify.annotations.NullMarked;
