package dev.emberfen.game.session;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A run through a list of levels, or the watching of a replay: owns the attempt under way, and sees it saved. */
public final class Session {
    /** How long a win or a defeat is left to be seen before the screen asks what next. */
    private static final int CURTAIN_TICKS = Ticks.of(1.1);

    private static final float SAVE_EVERY = 3;
    /** An attempt shorter than this is not worth a replay. */
    private static final int SHORTEST_REPLAY = Ticks.of(0.5);

    /** Where commands come from and where events go. */
    public interface Driver {
        /** Called once before each tick. */
        Command command();

        void heard(List<SimEvent> events);

        default boolean isRewinding() {
            return false;
        }

        default void rewound(Rewound rewound) {}
    }

    private final List<Level> levels;
    private final Keeper keeper;
    private final @Nullable Playback playback;
    private final Clock clock = new Clock();
    private final Set<String> won = new LinkedHashSet<>();
    private Attempt attempt;
    private @Nullable Simulation diorama;
    private Phase phase;
    private int jumps;
    private int ticksSinceEnd;
    private float sinceSave;
    private boolean rewinding;
    private boolean unrecorded;
    private boolean toldOfCatchingUp;

    /** Starts on the title screen, or else straight in the level at {@code start}. A saved attempt there is resumed. */
    public Session(List<Level> levels, OptionalInt start, Keeper keeper) {
        this.levels = List.copyOf(levels);
        this.keeper = keeper;
        playback = null;
        Save save = keeper.load(levels);
        won.addAll(save.won());
        Level level = start.isPresent() ? levels.get(start.getAsInt()) : save.level();
        attempt = level.id().equals(save.level().id()) && !save.past().isEmpty()
                ? new Attempt(level, save.past())
                : new Attempt(level);
        phase = start.isEmpty() ? Phase.TITLE : attempt.sim().tick() > 0 ? Phase.READY : Phase.PLAYING;
    }

    public Session(Playback playback) {
        this.playback = playback;
        levels = List.of(playback.replay().level());
        keeper = new Keeper.None();
        attempt = new Attempt(levels.get(0));
        phase = Phase.PLAYING;
    }

    /** The world on show. It is a new object after each change of level. */
    public Simulation sim() {
        if (phase != Phase.TITLE) {
            return attempt.sim();
        }
        diorama = diorama != null ? diorama : new Simulation(attempt.sim().level());
        return diorama;
    }

    public Attempt attempt() {
        return attempt;
    }

    public Phase phase() {
        return phase;
    }

    /** How often the world on show has jumped to another moment, as on a restart. */
    public int jumps() {
        return jumps;
    }

    public boolean isReplay() {
        return playback != null;
    }

    /** Whether there is anything to continue. */
    public boolean hasBegun() {
        return !won.isEmpty() || attempt.sim().tick() > 0;
    }

    public boolean hasWon(Level level) {
        return won.contains(level.id());
    }

    /** How many times as fast as play it is rewinding, or 0 if it is not. */
    public float rewindSpeed() {
        return rewinding ? clock.rewindSpeed() : 0;
    }

    /** How far the clock is between the last tick and the next, from 0 to 1. */
    public float between() {
        return rewinding || phase == Phase.READY ? 1 : clock.between();
    }

    /** The next thing that the player has not been told. */
    public Optional<Notice> notice() {
        if (playback != null && playback.caughtUp() > 0 && !toldOfCatchingUp) {
            toldOfCatchingUp = true;
            return Optional.of(
                    Notice.of(Notice.Sort.CAUGHT_UP, Path.of(""), "the replay is catching up at its keyframes"));
        }
        return keeper.notice();
    }

    /** Lets a frame's time pass. An overloaded beat takes its further slices in place of ticks. */
    public void advance(float seconds, Driver driver) {
        rewinding = driver.isRewinding() && phase != Phase.TITLE && phase != Phase.PAUSED && phase != Phase.WON;
        if (rewinding) {
            rewind(clock.backward(seconds), driver);
        } else if (phase != Phase.PAUSED && phase != Phase.WATCHED) {
            for (int due = clock.forward(seconds); due > 0; due--) {
                tick(driver);
            }
        }
        sinceSave += seconds;
        if (sinceSave > SAVE_EVERY && phase == Phase.PLAYING) {
            save();
        }
    }

    private void tick(Driver driver) {
        Simulation sim = sim();
        // Behind a screen the world goes on, but that is no part of the attempt.
        boolean recorded = phase.takesCommands();
        if (sim.isBehind()) {
            driver.heard(recorded ? attempt.catchUp() : sim.catchUp());
            return;
        }
        if (playback != null && playback.align(attempt)) {
            jumps++;
            return;
        }
        Command given = driver.command();
        Optional<Command> command = playback == null ? Optional.of(given) : playback.command(sim.tick());
        if (command.isEmpty()) {
            phase = Phase.WATCHED;
        } else if (!recorded) {
            driver.heard(sim.begin(Command.STAND));
        } else if (phase == Phase.PLAYING
                || given.deed() != null
                || given.move().length() > 0) {
            phase = Phase.PLAYING;
            unrecorded = true;
            driver.heard(attempt.begin(command.get()));
            noticeTheEnd(sim);
        }
    }

    private void noticeTheEnd(Simulation sim) {
        ticksSinceEnd = sim.outcome() == Outcome.PLAYING || playback != null ? 0 : ticksSinceEnd + 1;
        if (ticksSinceEnd == 1 && sim.outcome() == Outcome.WON) {
            won.add(sim.level().id());
            save();
        }
        if (ticksSinceEnd > CURTAIN_TICKS && !sim.isBehind()) {
            phase = sim.outcome() == Outcome.WON ? Phase.WON : Phase.DEFEATED;
            leave();
        }
    }

    private void rewind(int ticks, Driver driver) {
        if (ticks > 0) {
            phase = Phase.PLAYING;
            ticksSinceEnd = 0;
            Rewound rewound = attempt.rewind(ticks);
            if (rewound.cut() && ticks < Ticks.PER_SECOND) {
                clock.dwell();
            }
            driver.rewound(rewound);
        }
    }

    public void play() {
        if (phase == Phase.TITLE) {
            diorama = null;
            phase = attempt.sim().tick() > 0 ? Phase.READY : Phase.PLAYING;
        }
    }

    public void togglePause() {
        if (phase.takesCommands()) {
            phase = Phase.PAUSED;
            save();
        } else if (phase == Phase.PAUSED) {
            phase = Phase.PLAYING;
        }
    }

    public void restart() {
        if (phase != Phase.TITLE) {
            leave();
            attempt.restart();
            phase = Phase.PLAYING;
            ticksSinceEnd = 0;
            jumps++;
        }
    }

    public boolean hasNext() {
        return index() + 1 < levels.size();
    }

    public void next() {
        if (phase == Phase.WON && hasNext()) {
            enter(following());
        }
    }

    /** Starts one of the levels afresh. */
    public void enter(Level level) {
        leave();
        attempt = new Attempt(level);
        diorama = null;
        ticksSinceEnd = 0;
        phase = Phase.PLAYING;
    }

    /** Play then goes on with the attempt, or after a win with the next level. */
    public void toTitle() {
        leave();
        if (attempt.sim().outcome() != Outcome.PLAYING) {
            attempt = new Attempt(
                    attempt.sim().outcome() == Outcome.WON
                            ? following()
                            : attempt.sim().level());
        }
        phase = Phase.TITLE;
    }

    /** Saves, and keeps the attempt's replay. Call before the game closes. */
    public void leave() {
        save();
        List<Stretch> stretches = attempt.sinceRestart();
        if (unrecorded && stretches.get(stretches.size() - 1).endTick() >= SHORTEST_REPLAY) {
            keeper.keepReplay(attempt.sim().level(), stretches);
        }
        unrecorded = false;
    }

    private void save() {
        sinceSave = 0;
        Simulation sim = attempt.sim();
        boolean over = sim.outcome() == Outcome.WON;
        keeper.save(new Save(List.copyOf(won), over ? following() : sim.level(), over ? List.of() : attempt.saved()));
    }

    private int index() {
        return levels.stream()
                .map(Level::id)
                .toList()
                .indexOf(attempt.sim().level().id());
    }

    private Level following() {
        return levels.get((index() + 1) % levels.size());
    }
}
