/** Draws the hunter's vision cone and other cues. */
@NullMarked
package dev.emberfen.game.feature.hunter.view;

import org.jspecify.annotations.NullMarked;
