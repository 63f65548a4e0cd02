/** Tools that explain the rules: playtests, cause tracing, the recipe bench, and background checks. */
@NullMarked
package dev.emberfen.game.workshop.inspect;

import org.jspecify.annotations.NullMarked;
