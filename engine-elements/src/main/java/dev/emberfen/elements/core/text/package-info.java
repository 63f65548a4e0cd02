/** Reads text files and compares names. Not API. */
@NullMarked
package dev.emberfen.elements.core.text;

import org.jspecify.annotations.NullMarked;
