/** Translations and fonts. */
@NullMarked
package dev.emberfen.game.client.ui.text;

import org.jspecify.annotations.NullMarked;
