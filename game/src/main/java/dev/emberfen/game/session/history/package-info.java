/** The past of an attempt: recording it, rewinding it and writing it down. */
@NullMarked
package dev.emberfen.game.session.history;

import org.jspecify.annotations.NullMarked;
