/** The sensor manager and its spatial index. Not API. */
@NullMarked
package dev.emberfen.elements.field.manager;

import org.jspecify.annotations.NullMarked;
