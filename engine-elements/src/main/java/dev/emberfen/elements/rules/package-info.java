/** Buff definitions, recipes, the table that holds them and the one resolver that applies them. */
@NullMarked
package dev.emberfen.elements.rules;

import org.jspecify.annotations.NullMarked;
