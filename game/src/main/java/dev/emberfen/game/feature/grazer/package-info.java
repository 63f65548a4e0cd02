/** The behaviour {@code graze}: a creature that wanders and panics. */
@NullMarked
package dev.emberfen.game.feature.grazer;

import org.jspecify.annotations.NullMarked;
