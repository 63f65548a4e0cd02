/** The basic types that every other package uses: handles, vectors, events, causes and diagnostics. */
@NullMarked
package dev.emberfen.elements.core;

import org.jspecify.annotations.NullMarked;
