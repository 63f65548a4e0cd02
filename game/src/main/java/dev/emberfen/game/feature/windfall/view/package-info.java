/** What the windfall feature adds to the picture and the screens. */
@NullMarked
package dev.emberfen.game.feature.windfall.view;

import org.jspecify.annotations.NullMarked;
