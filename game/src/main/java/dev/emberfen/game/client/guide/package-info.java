/** Decides which previews, refusals and other aids are shown in each frame. */
@NullMarked
package dev.emberfen.game.client.guide;

import org.jspecify.annotations.NullMarked;
