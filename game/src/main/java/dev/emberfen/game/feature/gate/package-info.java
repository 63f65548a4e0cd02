/** The behaviour {@code gate}: a barrier that a signal opens. */
@NullMarked
package dev.emberfen.game.feature.gate;

import org.jspecify.annotations.NullMarked;
