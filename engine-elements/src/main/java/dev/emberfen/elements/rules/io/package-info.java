/** Reads the tables as spreadsheets save them. */
@NullMarked
package dev.emberfen.elements.rules.io;

import org.jspecify.annotations.NullMarked;
