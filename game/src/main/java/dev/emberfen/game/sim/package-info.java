/** The headless simulation of one level, stepped one command at a time. */
@NullMarked
package dev.emberfen.game.sim;

import org.jspecify.annotations.NullMarked;
