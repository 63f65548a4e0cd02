/** How the lift feature is shown. */
@NullMarked
package dev.emberfen.game.feature.lift.view;

import org.jspecify.annotations.NullMarked;
