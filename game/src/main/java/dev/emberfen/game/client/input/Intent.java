package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;

/** An action and its aim: one that is about to be done, or would be if the player pressed or released a control now. */
public record Intent(Action action, String skill, Vec3 aim) {
    Intent(Action action, Vec3 aim) {
        this(action, "", aim);
    }
}
