/** The behaviour {@code grow}: a plant that regrows things around it. */
@NullMarked
package dev.emberfen.game.feature.grower;

import org.jspecify.annotations.NullMarked;
