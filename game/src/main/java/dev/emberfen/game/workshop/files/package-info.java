/** Creating, editing and saving a pack's files without losing work. */
@NullMarked
package dev.emberfen.game.workshop.files;

import org.jspecify.annotations.NullMarked;
