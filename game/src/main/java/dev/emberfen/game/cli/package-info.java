/** The {@code emberfen} command. */
@NullMarked
package dev.emberfen.game.cli;

import org.jspecify.annotations.NullMarked;
