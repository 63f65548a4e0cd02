/** The behaviour {@code launch}: a machine that throws things. */
@NullMarked
package dev.emberfen.game.feature.launcher;

import org.jspecify.annotations.NullMarked;
