/** Windfall, the arcade mode. */
@NullMarked
package dev.emberfen.game.feature.windfall;

import org.jspecify.annotations.NullMarked;
