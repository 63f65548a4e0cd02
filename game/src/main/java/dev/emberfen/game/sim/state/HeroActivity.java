package dev.emberfen.game.sim.state;

/** What the hero is busy doing, and how many ticks it takes. The hero starts no new action until it is over. */
public enum HeroActivity {
    NONE(0),
    STRIKE(20),
    HOLD_OUT(72),
    LIFT(14),
    DROP(14),
    THROW(14),
    CAST(26),
    PUSH(24);

    private final int ticks;

    HeroActivity(int ticks) {
        this.ticks = ticks;
    }

    public int ticks() {
        return ticks;
    }
}
