package dev.emberfen.game.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Deed;

/** A deed and its aim: one that is about to be done, or would be if the player pressed or let go now. */
public record Intent(Deed deed, String skill, Vec3 aim) {
    Intent(Deed deed, Vec3 aim) {
        this(deed, "", aim);
    }
}
