/** The world of one level, stepped one command at a time, with no window. */
@NullMarked
package dev.emberfen.game.sim;

import org.jspecify.annotations.NullMarked;
