package dev.emberfen.game.sim.state;

import java.util.List;

/** A thing's hearts, and the timers of those of its buffs that do something each second. */
public record Health(int hearts, List<Timer> timers) {
    /** A buff that acts at the tick {@code due} and each second after, and then takes {@code hearts}, which may be 0. */
    public record Timer(String buff, int hearts, int due) {}

    public boolean isDraining() {
        return timers.stream().anyMatch(timer -> timer.hearts() > 0);
    }
}
