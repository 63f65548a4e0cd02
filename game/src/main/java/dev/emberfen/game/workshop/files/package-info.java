/** A designer's files: made, changed and saved so that nothing is lost. */
@NullMarked
package dev.emberfen.game.workshop.files;

import org.jspecify.annotations.NullMarked;
