package dev.emberfen.game.session;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.util.List;
import java.util.OptionalInt;

/** A run through a list of levels: owns the attempt under way, and turns frame time into its fixed ticks. */
public final class Session {
    /** After a stall the game slows down, and does not rush to catch up. */
    private static final float LONGEST_FRAME = 0.2f;

    /** How long a win or a defeat is left to be seen before the screen asks what next. */
    private static final int CURTAIN_TICKS = Ticks.of(1.1);

    /** Where commands come from and where events go. */
    public interface Driver {
        /** Called once before each tick. */
        Command command();

        void heard(List<SimEvent> events);
    }

    private final List<Level> levels;
    private int index;
    private Simulation sim;
    private Phase phase;
    private float unspent;
    private int ticksSinceEnd;

    /** Starts on the title screen, or else straight in the level at {@code start}. */
    public Session(List<Level> levels, OptionalInt start) {
        this.levels = List.copyOf(levels);
        index = start.orElse(0);
        sim = new Simulation(levels.get(index));
        phase = start.isPresent() ? Phase.PLAYING : Phase.TITLE;
    }

    /** The attempt under way. It is a new object after every restart and change of level. */
    public Simulation sim() {
        return sim;
    }

    public Phase phase() {
        return phase;
    }

    /** How far the clock is between the last tick and the next, from 0 to 1. */
    public float between() {
        return Math.min(1, unspent / Ticks.SECONDS);
    }

    /** Lets a frame's time pass. An overloaded beat takes its further slices in place of ticks. */
    public void advance(float seconds, Driver driver) {
        if (phase == Phase.PAUSED) {
            return;
        }
        for (unspent += Math.min(seconds, LONGEST_FRAME); unspent >= Ticks.SECONDS; unspent -= Ticks.SECONDS) {
            if (sim.isBehind()) {
                driver.heard(sim.catchUp());
                continue;
            }
            Command command = driver.command();
            driver.heard(sim.begin(phase == Phase.PLAYING ? command : Command.STAND));
            if (phase == Phase.PLAYING && sim.outcome() != Outcome.PLAYING && ++ticksSinceEnd > CURTAIN_TICKS) {
                phase = sim.outcome() == Outcome.WON ? Phase.WON : Phase.DEFEATED;
            }
        }
    }

    public void play() {
        if (phase == Phase.TITLE) {
            open(index, Phase.PLAYING);
        }
    }

    public void togglePause() {
        if (phase == Phase.PLAYING || phase == Phase.PAUSED) {
            phase = phase == Phase.PLAYING ? Phase.PAUSED : Phase.PLAYING;
        }
    }

    public void restart() {
        if (phase != Phase.TITLE) {
            open(index, Phase.PLAYING);
        }
    }

    public boolean hasNext() {
        return index + 1 < levels.size();
    }

    public void next() {
        if (phase == Phase.WON && hasNext()) {
            open(index + 1, Phase.PLAYING);
        }
    }

    /** Play then goes on from the first level that is not yet won, or from the very first once all are. */
    public void toTitle() {
        open(sim.outcome() == Outcome.WON ? (index + 1) % levels.size() : index, Phase.TITLE);
    }

    private void open(int level, Phase next) {
        index = level;
        sim = new Simulation(levels.get(level));
        phase = next;
        unspent = 0;
        ticksSinceEnd = 0;
    }
}
