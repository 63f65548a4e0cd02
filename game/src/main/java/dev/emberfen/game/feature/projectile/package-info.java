/** The behaviour {@code fly}: what a skill fires. */
@NullMarked
package dev.emberfen.game.feature.projectile;

import org.jspecify.annotations.NullMarked;
