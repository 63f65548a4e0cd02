package dev.emberfen.game.sim;

import java.util.List;

/** Hearts, and the held buffs that will take more. */
public record Health(int hearts, List<Ache> aches) {
    /** A buff that takes {@code hearts} at the tick {@code due}, and each second after. */
    public record Ache(String buff, int hearts, int due) {}
}
