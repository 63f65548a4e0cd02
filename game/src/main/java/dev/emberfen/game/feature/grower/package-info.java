/** The behaviour {@code grow}: what regrows things around it. */
@NullMarked
package dev.emberfen.game.feature.grower;

import org.jspecify.annotations.NullMarked;
