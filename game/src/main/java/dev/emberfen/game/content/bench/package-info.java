/** Rows of things on the bench, and the tests that are kept of them. */
@NullMarked
package dev.emberfen.game.content.bench;

import org.jspecify.annotations.NullMarked;
