/** The state of a world, and the events and commands that go out and in. */
@NullMarked
package dev.emberfen.game.sim.state;

import org.jspecify.annotations.NullMarked;
