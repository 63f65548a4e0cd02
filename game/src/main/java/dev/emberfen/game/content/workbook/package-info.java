/** Reads the sheets of an .xlsx workbook, within limits. */
@NullMarked
package dev.emberfen.game.content.workbook;

import org.jspecify.annotations.NullMarked;
