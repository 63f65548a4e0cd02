/** Static checks of a pack, which do not run the simulation. */
@NullMarked
package dev.emberfen.game.content.check;

import org.jspecify.annotations.NullMarked;
