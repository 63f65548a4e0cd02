/** Windfall's rendering and screens. */
@NullMarked
package dev.emberfen.game.feature.windfall.view;

import org.jspecify.annotations.NullMarked;
