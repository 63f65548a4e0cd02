/** The game around the simulation: which level is being played, its history, saves, replays and settings. */
@NullMarked
package dev.emberfen.game.session;

import org.jspecify.annotations.NullMarked;
