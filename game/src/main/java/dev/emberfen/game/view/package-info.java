/** The picture of a level. It mirrors the simulation and never changes it. */
@NullMarked
package dev.emberfen.game.view;

import org.jspecify.annotations.NullMarked;
