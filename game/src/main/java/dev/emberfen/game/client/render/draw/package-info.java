/** Batches, materials, light and the camera. */
@NullMarked
package dev.emberfen.game.client.render.draw;

import org.jspecify.annotations.NullMarked;
