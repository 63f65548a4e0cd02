/** Levels and their scripts, and the readers of both. */
@NullMarked
package dev.emberfen.game.content.level;

import org.jspecify.annotations.NullMarked;
