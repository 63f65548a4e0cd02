/** Plays the scenes of a region. */
@NullMarked
package dev.emberfen.game.session.scene;

import org.jspecify.annotations.NullMarked;
