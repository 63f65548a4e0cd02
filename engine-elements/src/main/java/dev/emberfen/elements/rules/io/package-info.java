/** Reads and writes rule tables as the CSV files that spreadsheets save. */
@NullMarked
package dev.emberfen.elements.rules.io;

import org.jspecify.annotations.NullMarked;
