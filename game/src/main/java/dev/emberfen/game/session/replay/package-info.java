/** Replay files. */
@NullMarked
package dev.emberfen.game.session.replay;

import org.jspecify.annotations.NullMarked;
