/** Models, and the readers of their YAML and glTF files. */
@NullMarked
package dev.emberfen.game.content.model;

import org.jspecify.annotations.NullMarked;
