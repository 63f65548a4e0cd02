/** Small moving pictures of things and what they do, drawn with sprites. */
@NullMarked
package dev.emberfen.game.client.ui.vignette;

import org.jspecify.annotations.NullMarked;
