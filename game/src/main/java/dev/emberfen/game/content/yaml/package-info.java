/** Reading YAML into values that know their file and line. */
@NullMarked
package dev.emberfen.game.content.yaml;

import org.jspecify.annotations.NullMarked;
