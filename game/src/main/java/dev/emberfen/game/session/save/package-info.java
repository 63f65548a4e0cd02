/** Save files. */
@NullMarked
package dev.emberfen.game.session.save;

import org.jspecify.annotations.NullMarked;
