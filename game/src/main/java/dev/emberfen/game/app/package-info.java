/** Wires the session, the devices, the picture and the screens into a running application. */
@NullMarked
package dev.emberfen.game.app;

import org.jspecify.annotations.NullMarked;
