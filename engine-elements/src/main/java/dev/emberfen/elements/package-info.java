/** Element reactions for any game. Start at {@link dev.emberfen.elements.ElementWorld}. */
@NullMarked
package dev.emberfen.elements;

import org.jspecify.annotations.NullMarked;
