/** Handles, causes, events and diagnostics: the words that every other package uses. */
@NullMarked
package dev.emberfen.elements.core;

import org.jspecify.annotations.NullMarked;
