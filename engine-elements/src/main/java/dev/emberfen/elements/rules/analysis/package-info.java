/** Tools that check, explain and compare rule tables. All use the resolver that the world uses. */
@NullMarked
package dev.emberfen.elements.rules.analysis;

import org.jspecify.annotations.NullMarked;
