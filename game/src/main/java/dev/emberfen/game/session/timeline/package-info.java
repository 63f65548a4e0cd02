/** A play that can be scrubbed, the log of its events, and the causes that are traced through that. */
@NullMarked
package dev.emberfen.game.session.timeline;

import org.jspecify.annotations.NullMarked;
