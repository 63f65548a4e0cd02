/** Turns models and terrain into triangles. */
@NullMarked
package dev.emberfen.game.view.mesh;

import org.jspecify.annotations.NullMarked;
