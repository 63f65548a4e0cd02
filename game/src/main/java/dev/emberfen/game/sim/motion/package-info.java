/** Movement that needs no physics engine: walking, sliding, falling and being blown. */
@NullMarked
package dev.emberfen.game.sim.motion;

import org.jspecify.annotations.NullMarked;
