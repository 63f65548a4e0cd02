/** What the rules do: test plays and their causes, the bench, and what a change broke. */
@NullMarked
package dev.emberfen.game.workshop.inspect;

import org.jspecify.annotations.NullMarked;
