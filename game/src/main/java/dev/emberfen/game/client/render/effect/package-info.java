/** Particles, and the looks of states and events. */
@NullMarked
package dev.emberfen.game.client.render.effect;

import org.jspecify.annotations.NullMarked;
