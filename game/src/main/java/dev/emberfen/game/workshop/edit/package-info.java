/** The level editor's tools. */
@NullMarked
package dev.emberfen.game.workshop.edit;

import org.jspecify.annotations.NullMarked;
