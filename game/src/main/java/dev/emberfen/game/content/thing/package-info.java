/** The contents of {@code things.yaml}: types of thing, their behaviours, effects and skills. */
@NullMarked
package dev.emberfen.game.content.thing;

import org.jspecify.annotations.NullMarked;
