/** Keyframes and commands as saves and replays hold them. */
@NullMarked
package dev.emberfen.game.sim.save;

import org.jspecify.annotations.NullMarked;
