/** The designer's mode: one pack, open for changing. */
@NullMarked
package dev.emberfen.game.workshop;

import org.jspecify.annotations.NullMarked;
