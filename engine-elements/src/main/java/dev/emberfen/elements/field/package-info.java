/** Elements, and the properties, hits and sensors that carry them. */
@NullMarked
package dev.emberfen.elements.field;

import org.jspecify.annotations.NullMarked;
