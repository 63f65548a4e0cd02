/** User folders, natives, logs and atomic writes. */
@NullMarked
package dev.emberfen.game.platform;

import org.jspecify.annotations.NullMarked;
