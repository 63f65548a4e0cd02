/** What there is to discover in a pack, and what the player has. */
@NullMarked
package dev.emberfen.game.session.journal;

import org.jspecify.annotations.NullMarked;
