package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The controller: spawns each attempt, counts it down, runs it, judges it won or lost, and sees it saved. */
public final class Session {
    /** How long the picture has to close over a change of level. */
    public static final float LOADING_SECONDS = 0.25f;

    private static final float COUNTDOWN = 0.8f;
    private static final float ARCADE_COUNTDOWN = 3;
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

        default void rewound(RewindStep rewound) {}
    }

    private Campaign campaign;
    private final SaveStore store;
    private final RandomGenerator luck;
    private final @Nullable ReplayPlayer playback;
    private final Progress progress;
    private final PhaseMachine flow = new PhaseMachine();
    private final TickClock clock = new TickClock();
    private Attempt attempt;
    private final Autopilot actor = new Autopilot();

    /** The world behind the title screen or of the ending, while that is up. */
    private @Nullable Simulation backdrop;
    /** What ends the starting or the loading. */
    private Runnable arrival;

    private float countdown;
    private int jumps;
    private int ticksSinceEnd;
    private float sinceSave;
    private boolean rewinding;
    private boolean unrecorded;

    /** Starts on the title screen, or else straight in a level. A saved attempt at that level is resumed. */
    public Session(Campaign campaign, Optional<Level> start, SaveStore store) {
        this(campaign, start, store, new Random());
    }

    /** {@code luck} seeds each round of the arcade. */
    public Session(Campaign campaign, Optional<Level> start, SaveStore store, RandomGenerator luck) {
        this(campaign, start, store, luck, null);
    }

    /** Shows a replay of the campaign's one level. */
    public Session(Campaign campaign, ReplayPlayer playback) {
        this(campaign, Optional.of(playback.replay().level()), playback, new Random(), playback);
    }

    private Session(
            Campaign campaign,
            Optional<Level> start,
            SaveStore store,
            RandomGenerator luck,
            @Nullable ReplayPlayer playback) {
        this.luck = luck;
        this.campaign = campaign;
        this.store = store;
        this.playback = playback;
        Save save = store.load(campaign.all());
        progress = new Progress(campaign, save);
        Level level = start.orElse(save.level());
        attempt = level.id().equals(save.level().id()) && !save.past().isEmpty()
                ? new Attempt(level, save.past())
                : Attempt.fresh(level, luck);
        backdrop = start.isPresent() ? null : new Simulation(level);
        arrival = start.isPresent() ? this::spawn : () -> flow.go(Phase.TITLE);
    }

    /** The world on show. It is a new object after each change of level. */
    public SimView sim() {
        return onShow();
    }

    private Simulation onShow() {
        return backdrop != null ? backdrop : attempt.sim();
    }

    /** The world of the attempt, even while the title screen shows another. */
public SimView underWay() {
return attempt.sim();
}

public Attempt attempt() {
        return attempt;
    }

    public Campaign campaign() {
        return campaign;
    }

    public Progress progress() {
        return progress;
    }

    public Phase phase() {
        return flow.phase();
    }

    /** Whether the world on show is only the title screen's or the ending's. */
    public boolean isOnTitle() {
        return backdrop != null;
    }

    /** Whether the ending is on show, with its scene played out. */
    public boolean hasEnded() {
        return phase() == Phase.ENDING && actor.hasFinished();
    }

    /** Whether time stands still in the world on show. */
    public boolean isStopped() {
        return backdrop == null
                && (phase().isOverlay()
                        || phase() == Phase.READY
                        || phase() == Phase.WATCHED
                        || phase() == Phase.LOADING
                        || phase() == Phase.STARTING);
    }

    /** Whether a resumed level is waiting for the player to move. */
    public boolean isWaiting() {
        return phase() == Phase.READY && Float.isInfinite(countdown);
    }

    /** How often the world on show has jumped to another moment, as on a restart. */
    public int jumps() {
        return jumps;
    }

    /** Whether the world on show is a round of the arcade, which has a countdown and no rewinding. */
    public boolean isArcade() {
        return sim().level().isScored();
    }

    /** The seconds before play starts. */
    public float countdown() {
        return phase() == Phase.READY ? countdown : 0;
    }

    public boolean isReplay() {
        return playback != null;
    }

    /** Whether there is anything to continue. */
    public boolean hasBegun() {
        return !progress.isBlank() || attempt.sim().tick() > 0;
    }

    /** How many times as fast as play it is rewinding, or 0 if it is not. */
    public float rewindSpeed() {
        return rewinding ? clock.rewindSpeed() : 0;
    }

    /** How far the clock is between the last tick and the next, from 0 to 1. */
    public float between() {
        return rewinding || phase() == Phase.READY ? 1 : clock.between();
    }

    /** The next thing that the player has not been told. */
    public Optional<Notice> notice() {
        return store.notice();
    }

    /**
     * Lets a frame's time pass. An overloaded beat takes its further slices in place of ticks.
     *
     * @param speed the share of the usual speed at which the world runs
     */
    public void advance(float seconds, float speed, Driver driver) {
        countdown -= Math.min(seconds, TickClock.LONGEST_FRAME);
        rewinding = driver.isRewinding()
                && !isArcade()
                && (phase().takesCommands() || phase() == Phase.DEFEATED || phase() == Phase.WATCHED);
        if (rewinding) {
            rewind(clock.backward(seconds), driver);
        } else if ((phase() == Phase.STARTING || phase() == Phase.LOADING) && countdown <= 0) {
            arrival.run();
        } else if (phase() == Phase.READY || !isStopped()) {
            for (int due = clock.forward(seconds * speed); due > 0; due--) {
                tick(driver);
            }
        }
        if (backdrop != null && isArcade() && backdrop.outcome() != Outcome.PLAYING) {
            backdrop = Simulation.seeded(backdrop.level(), backdrop.tick());
        }
        store.merged().ifPresent(progress::merge);
        sinceSave += seconds;
        if (sinceSave > SAVE_EVERY && phase() == Phase.PLAYING) {
            save();
        }
    }

    private void tick(Driver driver) {
        Simulation sim = onShow();
        // Behind a screen the world goes on, but that is no part of the attempt.
        boolean recorded = phase().takesCommands();
        if (sim.isBehind()) {
            tell(driver, recorded ? attempt.catchUp() : sim.catchUp());
            return;
        }
        if (playback != null && playback.align(attempt)) {
            jumps++;
            return;
        }
        Command given = driver.command();
        Optional<Command> command = playback == null ? Optional.of(given) : playback.command(sim.tick());
        if (command.isEmpty()) {
            flow.go(Phase.PLAYING);
            flow.go(Phase.WATCHED);
        } else if (!recorded) {
            tell(
                    driver,
                    sim.begin(
                            phase() == Phase.ENDING || (backdrop != null && isArcade())
                                    ? actor.command(sim)
                                    : Command.STAND));
        } else if (phase() == Phase.PLAYING
                || countdown <= 0
                || (!isArcade() && (given.action() != null || given.move().length() > 0))) {
            flow.go(Phase.PLAYING);
            unrecorded = true;
            tell(driver, attempt.begin(command.get()));
            judge(sim);
        }
    }

    private void tell(Driver driver, List<SimEvent> events) {
        if (phase() == Phase.PLAYING && playback == null) {
            progress.witness(events);
        }
        actor.heard(events);
        driver.heard(events);
    }

    private void judge(Simulation sim) {
        ticksSinceEnd = sim.outcome() == Outcome.PLAYING || playback != null ? 0 : ticksSinceEnd + 1;
        if (ticksSinceEnd == 1 && isArcade()) {
            progress.post(sim);
            save();
        } else if (ticksSinceEnd == 1 && sim.outcome() == Outcome.WON) {
            progress.win(sim.level());
            save();
        }
        if (ticksSinceEnd > CURTAIN_TICKS && !sim.isBehind()) {
            flow.go(sim.outcome() == Outcome.WON ? Phase.WON : Phase.DEFEATED);
            leave();
        }
    }

    private void rewind(int ticks, Driver driver) {
        if (ticks > 0) {
            flow.go(Phase.PLAYING);
            ticksSinceEnd = 0;
            RewindStep rewound = attempt.rewind(ticks);
            if (rewound.cut() && ticks < Ticks.PER_SECOND) {
                clock.dwell();
            }
            driver.rewound(rewound);
        }
    }

    /** Opens the pause screen, the map, the journal, the options or the credits. Returns whether that can be done now. */
    public boolean open(Phase overlay) {
        boolean opened = overlay.isOverlay() && flow.go(overlay);
        if (opened && overlay == Phase.PAUSED) {
            save();
        }
        return opened;
    }

    /** Closes one of those. Returns whether one was open. */
    public boolean back() {
        return flow.back();
    }

    /** From the title screen, goes on with the attempt that is under way. */
    public void play() {
        if (phase() == Phase.TITLE) {
            load(this::spawn);
        }
    }

    /** Goes to a level: afresh, unless it is the one that is under way. */
    public void enter(Level level) {
        load(() -> {
            boolean same = attempt.sim().level().id().equals(level.id())
                    && attempt.sim().outcome() == Outcome.PLAYING;
            attempt = same ? attempt : Attempt.fresh(level, luck);
            spawn();
        });
    }

    /** Starts a level afresh, whatever is under way. Returns whether that can be done now. */
    public boolean begin(Level level) {
        load(() -> {
            attempt = Attempt.fresh(campaign.find(level.id()).orElse(level), luck);
            spawn();
        });
        return phase() == Phase.LOADING;
    }

    /** Play then goes on with the attempt, or after a win with the next level. */
    public void toTitle() {
        load(() -> {
            attempt = attempt.sim().outcome() == Outcome.PLAYING
                    ? attempt
                    : Attempt.fresh(progress.with(attempt).level(), luck);
            backdrop = new Simulation(attempt.sim().level());
            flow.go(Phase.TITLE);
        });
    }

    /** Shows the pack's last scene, or if it has none the credits. */
    public void end() {
        campaign.ending()
                .ifPresentOrElse(
                        scene -> load(() -> {
                            backdrop = new Simulation(scene.level());
                            flow.go(Phase.ENDING);
                        }),
                        () -> open(Phase.CREDITS));
    }

    private void load(Runnable then) {
        if (flow.go(Phase.LOADING)) {
            leave();
            countdown = LOADING_SECONDS;
            arrival = then;
        }
    }

    private void spawn() {
        backdrop = null;
        ticksSinceEnd = 0;
        Simulation sim = attempt.sim();
        countdown = sim.tick() > 0 && sim.outcome() == Outcome.PLAYING ? Float.POSITIVE_INFINITY : COUNTDOWN;
        countdown = sim.level().isScored() ? ARCADE_COUNTDOWN : countdown;
        flow.go(Phase.READY);
    }

    /** Returns whether that can be done now. */
    public boolean restart() {
        if (isArcade() && !isReplay()) {
            return backdrop == null && begin(attempt.sim().level());
        }
        boolean allowed = flow.go(Phase.PLAYING);
        if (allowed) {
            leave();
            attempt.restart();
            ticksSinceEnd = 0;
            jumps++;
        }
        return allowed;
    }

    /**
     * Goes over to a pack's files as they are now. Play goes on from the same moment, unless the level itself has changed.
     *
     * @param afresh whether to start the level again in any case
     */
    public void reload(Campaign changed, boolean afresh) {
        Level was = attempt.sim().level();
        Optional<Level> successor = changed.find(was.id()).or(() -> Level.find(was.id(), changed.all()));
        Level level = successor.orElse(changed.all().get(0));
        boolean same = !afresh
                && attempt.sim().tick() > 0
                && successor.isPresent()
                && level.source().fingerprint().equals(was.source().fingerprint());
        Optional<Attempt> carried = same ? attempt.under(level) : Optional.empty();
        attempt = carried.orElseGet(() -> Attempt.fresh(level, luck));
        backdrop = backdrop == null
                ? null
                : new Simulation(changed.find(backdrop.level().id()).orElse(level));
        campaign = changed;
        progress.follow(changed);
        if (carried.isEmpty() && (phase() == Phase.WON || phase() == Phase.DEFEATED)) {
            flow.go(Phase.PLAYING);
        }
    }

    /** Whether {@link #reload} can be done now: not halfway to another level, nor with a beat half done. */
    public boolean canReload() {
        return phase() != Phase.LOADING && !attempt.sim().isBehind();
    }

    /** Saves, and keeps the attempt's replay. Call before the game closes. */
    public void leave() {
        save();
        List<HistorySegment> stretches = attempt.sinceRestart();
        if (unrecorded && stretches.get(stretches.size() - 1).endTick() >= SHORTEST_REPLAY) {
            store.keepReplay(attempt.sim().level(), stretches);
        }
        unrecorded = false;
    }

    private void save() {
        sinceSave = 0;
        store.save(progress.with(attempt));
    }
}
