/** Icons and other pictures for the screens. */
@NullMarked
package dev.emberfen.game.client.ui.picture;

import org.jspecify.annotations.NullMarked;
