/** Sound: synthesised from {@code assets/sounds}, and played as the simulation's events and state call for it. */
@NullMarked
package dev.emberfen.game.audio;

import org.jspecify.annotations.NullMarked;
