/** The player's settings. */
@NullMarked
package dev.emberfen.game.session.settings;

import org.jspecify.annotations.NullMarked;
