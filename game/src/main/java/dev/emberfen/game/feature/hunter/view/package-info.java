/** How the hunter feature is shown. */
@NullMarked
package dev.emberfen.game.feature.hunter.view;

import org.jspecify.annotations.NullMarked;
