/** A level's land: tiles, directions, grounds and heights. */
@NullMarked
package dev.emberfen.game.content.map;

import org.jspecify.annotations.NullMarked;
