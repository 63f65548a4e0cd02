/** Reads and writes the keyframes and commands in saves and replays. */
@NullMarked
package dev.emberfen.game.sim.save;

import org.jspecify.annotations.NullMarked;
