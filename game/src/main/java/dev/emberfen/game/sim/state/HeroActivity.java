package dev.emberfen.game.sim.state;

/** What the hero's body is busy with, and for how many ticks. The hero takes no new deed until it is over. */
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
