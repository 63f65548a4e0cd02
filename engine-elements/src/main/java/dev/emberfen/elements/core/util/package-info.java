/** Collections of primitives, so that a beat need not allocate. Not API. */
@NullMarked
package dev.emberfen.elements.core.util;

import org.jspecify.annotations.NullMarked;
