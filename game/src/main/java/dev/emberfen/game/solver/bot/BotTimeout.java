package dev.emberfen.game.solver.bot;

import dev.emberfen.game.sim.state.Ticks;
import java.util.function.Supplier;

/** Fails a step when the bot has made no progress for too long. */
final class BotTimeout {
    private final int ticks;
    private int waited;

    BotTimeout(float seconds) {
        ticks = Ticks.of(seconds);
    }

    int waited() {
        return waited;
    }

    void reset() {
        waited = 0;
    }

    /** Counts a tick, and gives up with this reason if that was one too many. */
    void tick(Supplier<String> why) {
        if (++waited > ticks) {
            throw new StepFailure(why.get());
        }
    }
}
