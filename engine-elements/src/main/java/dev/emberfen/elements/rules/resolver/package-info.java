/** Applies recipes, for both the world and the analyses. Not API. */
@NullMarked
package dev.emberfen.elements.rules.resolver;

import org.jspecify.annotations.NullMarked;
