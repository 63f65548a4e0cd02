/** The behaviours {@code passage}, {@code keep} and {@code speak}, which regions are made with. */
@NullMarked
package dev.emberfen.game.feature.adventure;

import org.jspecify.annotations.NullMarked;
