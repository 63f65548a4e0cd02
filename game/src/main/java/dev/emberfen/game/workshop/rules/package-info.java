/** Edits the tables and things of a pack in place. */
@NullMarked
package dev.emberfen.game.workshop.rules;

import org.jspecify.annotations.NullMarked;
