/** The checks of a pack that need no play. */
@NullMarked
package dev.emberfen.game.content.check;

import org.jspecify.annotations.NullMarked;
