/** The only door to Bullet. */
@NullMarked
package dev.emberfen.game.physics;

import org.jspecify.annotations.NullMarked;
