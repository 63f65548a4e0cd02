package dev.emberfen.game.sim.state;

import java.util.List;

/** A thing's hearts, and the damage over time that its buffs are dealing. */
public record Health(int hearts, List<DamageOverTime> damageOverTime) {
    /** A buff that takes {@code hearts} at the tick {@code due}, and each second after. */
    public record DamageOverTime(String buff, int hearts, int due) {}
}
