package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import java.util.Optional;

/**
 * A control that has been let go, with the aim that it had then.
 *
 * @param cursor where the keys had moved the aim to
 * @param pointerFresh whether the mouse had just been used
 */
record Press(Control control, int skill, Optional<Vec3> cursor, boolean pointerFresh) {}
