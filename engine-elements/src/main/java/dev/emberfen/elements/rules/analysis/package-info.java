/** Questions about a table, all answered through the one resolver. */
@NullMarked
package dev.emberfen.elements.rules.analysis;

import org.jspecify.annotations.NullMarked;
