/** Measures the game beside a baseline. */
@NullMarked
package dev.emberfen.game.bench;

import org.jspecify.annotations.NullMarked;
