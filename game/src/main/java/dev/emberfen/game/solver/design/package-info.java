/** Tools that tell a designer how deep a level is, and how it could be deeper. */
@NullMarked
package dev.emberfen.game.solver.design;

import org.jspecify.annotations.NullMarked;
