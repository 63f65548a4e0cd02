/** The history of an attempt: recording it, rewinding it and writing it to a file. */
@NullMarked
package dev.emberfen.game.session.history;

import org.jspecify.annotations.NullMarked;
