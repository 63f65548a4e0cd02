/** Hints, made from a level's solution and traps. */
@NullMarked
package dev.emberfen.game.session.hint;

import org.jspecify.annotations.NullMarked;
