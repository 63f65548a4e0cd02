/** Draws a wisp that has been caught. */
@NullMarked
package dev.emberfen.game.feature.wisp.view;

import org.jspecify.annotations.NullMarked;
