/** The list of the features. */
@NullMarked
package dev.emberfen.game.feature;

import org.jspecify.annotations.NullMarked;
