/** The Lemur screens, and what little is shown during play. */
@NullMarked
package dev.emberfen.game.ui;

import org.jspecify.annotations.NullMarked;
