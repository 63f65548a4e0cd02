/** Packs: their manifests, themes and zip files, and where to find them. */
@NullMarked
package dev.emberfen.game.content.pack;

import org.jspecify.annotations.NullMarked;
