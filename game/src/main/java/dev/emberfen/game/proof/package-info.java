/** The bot that plays scripts, and the proof that a level keeps its word. */
@NullMarked
package dev.emberfen.game.proof;

import org.jspecify.annotations.NullMarked;
