/** Stores, expires and stacks the buffs that things hold. Not API. */
@NullMarked
package dev.emberfen.elements.buff;

import org.jspecify.annotations.NullMarked;
