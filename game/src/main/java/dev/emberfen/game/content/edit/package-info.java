/** Changing a level's or a manifest's text, with its comments and layout kept. */
@NullMarked
package dev.emberfen.game.content.edit;

import org.jspecify.annotations.NullMarked;
