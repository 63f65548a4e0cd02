/** Delivers properties and hits to sensors, and stores the sensors' values. Not API. */
@NullMarked
package dev.emberfen.elements.field.manager;

import org.jspecify.annotations.NullMarked;
