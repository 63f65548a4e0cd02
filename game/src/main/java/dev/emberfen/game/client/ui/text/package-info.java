/** Translations and typefaces. */
@NullMarked
package dev.emberfen.game.client.ui.text;

import org.jspecify.annotations.NullMarked;
