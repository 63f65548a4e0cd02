/** The buff runner and the buff manager. Not API. */
@NullMarked
package dev.emberfen.elements.buff;

import org.jspecify.annotations.NullMarked;
