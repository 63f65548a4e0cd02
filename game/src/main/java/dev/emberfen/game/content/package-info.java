/** Packs, things, levels, scripts and models as immutable values, and the readers that check them. */
@NullMarked
package dev.emberfen.game.content;

import org.jspecify.annotations.NullMarked;
