/** How things are shown, as a pack says it: particles, icons and translated names. */
@NullMarked
package dev.emberfen.game.content.look;

import org.jspecify.annotations.NullMarked;
