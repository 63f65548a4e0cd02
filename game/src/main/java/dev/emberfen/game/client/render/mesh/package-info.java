/** Building meshes. */
@NullMarked
package dev.emberfen.game.client.render.mesh;

import org.jspecify.annotations.NullMarked;
