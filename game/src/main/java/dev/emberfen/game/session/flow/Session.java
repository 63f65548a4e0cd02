package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.hint.HintPlayer;
import dev.emberfen.game.session.hint.Hints;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.session.timeline.DefeatCause;
import dev.emberfen.game.session.timeline.DefeatTracer;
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

/**
 * Runs the game's flow: starts each attempt at a level, counts it down, ticks it, ends it as won or lost, and saves it.
 */
public final class Session {
    /** How long the screen transition has to cover a change of level. */
    public static final float LOADING_SECONDS = 0.25f;

    private static final float COUNTDOWN = 0.8f;
    private static final float SCORED_ROUND_COUNTDOWN = 3;
    /** How long a win or a defeat stays on screen before the result menu opens. */
    private static final int RESULT_DELAY_TICKS = Ticks.of(1.1);

    /** Where commands come from and where events go. */
    public interface Driver extends HintPlayer.Listener {
        /** Called once for each tick of play, after {@link #beforeTick}. */
        Command command();

        @Override
        default void beforeTick() {}

        default boolean isRewinding() {
            return false;
        }

        default void rewound(RewindStep rewound) {}
    }

    private Campaign campaign;
    private final SaveStore store;
    private final RandomGenerator random;
    private final @Nullable ReplayPlayer playback;
    private final Progress progress;
    private final PhaseMachine phases = new PhaseMachine();
    private final Autosave autosave;
    private final Undo undo = new Undo();
    private final TickClock clock = new TickClock();
    private Attempt attempt;
    private final Autopilot autopilot = new Autopilot();

    /** The world behind the title screen or the ending, while one of those is shown. */
    private @Nullable Simulation backdrop;
    /** What to run when the STARTING or LOADING phase ends. */
    private Runnable afterLoading;

    private float countdown;
    private int jumpCount;

    private Hints hints;
    private @Nullable DefeatCause defeatCause;
    private int ticksSinceEnd;

    private boolean rewinding;

    /** Starts on the title screen, or else straight in a level. A saved attempt at that level is resumed. */
    public Session(Campaign campaign, Optional<Level> start, SaveStore store) {
        this(campaign, start, store, new Random());
    }

    /** {@code random} seeds each scored round. */
    public Session(Campaign campaign, Optional<Level> start, SaveStore store, RandomGenerator random) {
        this(campaign, start, store, random, null);
    }

    /** Shows a replay of the campaign's one level. */
    public Session(Campaign campaign, ReplayPlayer playback) {
        this(campaign, Optional.of(playback.replay().level()), playback, new Random(), playback);
    }

    private Session(
            Campaign campaign,
            Optional<Level> start,
            SaveStore store,
            RandomGenerator random,
            @Nullable ReplayPlayer playback) {
        this.random = random;
        this.campaign = campaign;
        this.store = store;
        this.playback = playback;
        Save save = store.load(campaign.all());
        progress = new Progress(campaign, save);
        autosave = new Autosave(store, progress);
        Level level = start.orElse(save.level());
        attempt = level.id().equals(save.level().id()) && !save.history().isEmpty()
                ? new Attempt(level, save.history())
                : Attempt.fresh(level, random);
        hints = new Hints(level);
        backdrop = start.isPresent() ? null : new Simulation(level);
        afterLoading = start.isPresent() ? this::startAttempt : () -> phases.go(Phase.TITLE);
    }

    /** The world being shown. It is a new object after each change of level. */
    public SimView sim() {
        return phase() == Phase.HINT ? hints.player().orElseThrow().sim() : shownSim();
    }

    private Simulation shownSim() {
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
        return phases.phase();
    }

    /** Whether the world being shown is only the backdrop of the title screen or the ending. */
    public boolean isOnTitle() {
        return backdrop != null;
    }

    /** Whether the ending is being shown and its scene has finished. */
    public boolean hasEnded() {
        return phase() == Phase.ENDING && autopilot.hasFinished();
    }

    /** Whether time stands still in the world being shown. */
    public boolean isStopped() {
        if (phase() == Phase.HINT) {
            return hints.player().orElseThrow().isPaused() && !rewinding;
        }
        return backdrop == null
                && (phase().isOverlay()
                        || (phase() == Phase.DEFEATED && !isScoredRound())
                        || phase() == Phase.READY
                        || phase() == Phase.WATCHED
                        || phase() == Phase.LOADING
                        || phase() == Phase.STARTING);
    }

    /** Whether a level that was resumed, or a defeat that was undone, is waiting for the player to move. */
    public boolean isWaiting() {
        return (phase() == Phase.READY && Float.isInfinite(countdown))
                || (phase() == Phase.PLAYING && undo.isWaiting());
    }

    /** How often the world being shown has jumped to another moment, as on a restart. */
    public int jumpCount() {
        return jumpCount;
    }

    /** Whether the world is waiting after an undo. */
    public boolean isJustUndone() {
        return undo.isPausing();
    }

    public int undoCount() {
        return undo.count();
    }

    public Hints hints() {
        return hints;
    }

    /** Why the attempt has failed, once the picture has stopped on that. */
    public Optional<DefeatCause> defeatCause() {
        return Optional.ofNullable(phase() == Phase.DEFEATED ? defeatCause : null);
    }

    /** Whether the world being shown is a scored round, which has a countdown and no rewinding. */
    public boolean isScoredRound() {
        return sim().isScored();
    }

    /** The seconds before play starts. */
    public float countdown() {
        return phase() == Phase.READY ? countdown : 0;
    }

    public boolean isReplay() {
        return playback != null;
    }

    /** Whether there is anything to continue. */
    public boolean canContinue() {
        return !progress.hasNoWins() || attempt.sim().tick() > 0;
    }

    /** How many times as fast as play it is rewinding, or 0 if it is not. */
    public float rewindSpeed() {
        return rewinding ? clock.rewindSpeed() : 0;
    }

    /** How far the clock is between the last tick and the next, from 0 to 1. */
    public float tickFraction() {
        return rewinding || phase() == Phase.READY ? 1 : clock.tickFraction();
    }

    /** The next notice that the player has not been shown. */
    public Optional<Notice> pollNotice() {
        return store.pollNotice();
    }

    /**
     * Advances by one frame. While a chemistry beat is unfinished, its remaining slices run instead of ticks.
     *
     * @param speed the share of the usual speed at which the world runs
     */
    public void advance(float seconds, float speed, Driver driver) {
        countdown -= Math.min(seconds, TickClock.MAX_FRAME_SECONDS);
        rewinding = driver.isRewinding() && (canGoBack() || phase() == Phase.HINT);
        if (speed > 1) {
            undo.endPause();
        }
        hints.pass(phase().takesCommands() || phase() == Phase.HINT ? seconds : 0);
        if (phase() == Phase.HINT) {
            watch(hints.player().orElseThrow(), seconds, speed, driver);
        } else if (rewinding) {
            rewind(clock.backward(seconds), driver);
        } else if ((phase() == Phase.STARTING || phase() == Phase.LOADING) && countdown <= 0) {
            afterLoading.run();
        } else if (phase() == Phase.READY || !isStopped()) {
            for (int due = clock.forward(seconds * speed); due > 0; due--) {
                tick(driver);
            }
        }
        if (backdrop != null && isScoredRound() && backdrop.outcome() != Outcome.PLAYING) {
            backdrop = Simulation.seeded(backdrop.level(), backdrop.tick());
        }
        autosave.update(seconds, phase() == Phase.PLAYING, attempt);
    }

    private boolean canGoBack() {
        return !isScoredRound() && (phase().takesCommands() || phase() == Phase.DEFEATED || phase() == Phase.WATCHED);
    }

    private void watch(HintPlayer player, float seconds, float speed, Driver driver) {
        if (rewinding) {
            player.scrubBy(-clock.backward(seconds));
            return;
        }
        for (int due = clock.forward(seconds * speed); due > 0; due--) {
            player.tick(driver);
        }
    }

    private void tick(Driver driver) {
        Simulation sim = shownSim();
        // The world keeps running behind a menu, but that is not recorded in the attempt.
        boolean recorded = phase().takesCommands();
        if (sim.isBehind()) {
            dispatch(driver, recorded ? attempt.catchUp() : sim.catchUp());
            return;
        }
        if (playback != null && playback.align(attempt)) {
            jumpCount++;
            return;
        }
        driver.beforeTick();
        Command given = driver.command();
        undo.tick(given);
        if (undo.isPausing()) {
            return;
        }
        Optional<Command> command = playback == null ? Optional.of(given) : playback.command(sim.tick());
        if (command.isEmpty()) {
            phases.go(Phase.PLAYING);
            phases.go(Phase.WATCHED);
        } else if (!recorded) {
            dispatch(
                    driver,
                    sim.begin(
                            phase() == Phase.ENDING || (backdrop != null && isScoredRound())
                                    ? autopilot.command(sim)
                                    : Command.STAND));
        } else if (phase() == Phase.PLAYING
                || countdown <= 0
                || (!isScoredRound() && (given.action() != null || given.move().length() > 0))) {
            phases.go(Phase.PLAYING);
            autosave.notePlayed();
            dispatch(driver, attempt.begin(command.get()));
            checkOutcome(sim);
        }
    }

    private void dispatch(Driver driver, List<SimEvent> events) {
        if (phase() == Phase.PLAYING && playback == null) {
            progress.noteEvents(attempt.sim(), events);
        }
        autopilot.onEvents(events);
        driver.onEvents(events);
    }

    private void checkOutcome(Simulation sim) {
        ticksSinceEnd = sim.outcome() == Outcome.PLAYING || playback != null ? 0 : ticksSinceEnd + 1;
        if (ticksSinceEnd == 1 && isScoredRound()) {
            progress.addScore(sim);
            autosave.save(attempt);
        } else if (ticksSinceEnd == 1 && sim.outcome() == Outcome.WON) {
            progress.win(attempt);
            autosave.save(attempt);
        }
        if (ticksSinceEnd > RESULT_DELAY_TICKS && !sim.isBehind()) {
            defeatCause = traceDefeat().orElse(null);
            phases.go(sim.outcome() == Outcome.WON ? Phase.WON : Phase.DEFEATED);
            saveWithReplay();
        }
    }

    private Optional<DefeatCause> traceDefeat() {
        Outcome outcome = attempt.sim().outcome();
        return (outcome == Outcome.DEFEATED || outcome == Outcome.LOST) && !isScoredRound()
                ? DefeatTracer.of(attempt)
                : Optional.empty();
    }

    /** Takes back the last action, or after a defeat the one that began it. Returns whether there was one. */
    public boolean undo() {
        if (!canGoBack() || !undo.undo(attempt, defeatCause().or(this::traceDefeat), isReplay())) {
            return false;
        }
        phases.go(Phase.PLAYING);
        ticksSinceEnd = 0;
        return true;
    }

    /** Gives the next hint, if one can be given now. */
    public void askForHint() {
        if ((phase().takesCommands() || phase() == Phase.HINT) && !isScoredRound()) {
            hints.ask();
            hints.player().ifPresent(player -> phases.go(Phase.HINT));
        }
    }

    private void rewind(int ticks, Driver driver) {
        if (ticks > 0) {
            phases.go(Phase.PLAYING);
            ticksSinceEnd = 0;
            RewindStep rewound = attempt.rewind(ticks);
            if (rewound.cut() && ticks < Ticks.PER_SECOND) {
                clock.pauseRewind();
            }
            driver.rewound(rewound);
        }
    }

    /** Opens the pause screen, the map, the journal, the options or the credits. Returns whether that can be done now. */
    public boolean open(Phase overlay) {
        boolean opened = overlay.isOverlay() && overlay != Phase.HINT && phases.go(overlay);
        if (opened && overlay == Phase.PAUSED) {
            autosave.save(attempt);
        }
        return opened;
    }

    /** Closes the top overlay. Returns whether one was open. */
    public boolean back() {
        if (phase() == Phase.HINT) {
            hints.close();
        }
        return phases.back();
    }

    /** From the title screen, goes on with the attempt that is under way. */
    public void play() {
        if (phase() == Phase.TITLE) {
            load(this::startAttempt);
        }
    }

    /** Goes to a level: afresh, unless it is the one that is under way. */
    public void enter(Level level) {
        load(() -> {
            boolean same = attempt.sim().level().id().equals(level.id())
                    && attempt.sim().outcome() == Outcome.PLAYING;
            attempt = same ? attempt : Attempt.fresh(level, random);
            startAttempt();
        });
    }

    /** Starts a level afresh, whatever is under way. Returns whether that can be done now. */
    public boolean startFresh(Level level) {
        load(() -> {
            attempt = Attempt.fresh(campaign.find(level.id()).orElse(level), random);
            startAttempt();
        });
        return phase() == Phase.LOADING;
    }

    /** Returns to the title screen. From there, play continues the attempt, or after a win starts the next level. */
    public void toTitle() {
        load(() -> {
            attempt = attempt.sim().outcome() == Outcome.PLAYING
                    ? attempt
                    : Attempt.fresh(progress.with(attempt).level(), random);
            backdrop = new Simulation(attempt.sim().level());
            phases.go(Phase.TITLE);
        });
    }

    /** Shows the pack's last scene, or if it has none the credits. */
    public void showEnding() {
        campaign.ending()
                .ifPresentOrElse(
                        scene -> load(() -> {
                            backdrop = new Simulation(scene.level());
                            phases.go(Phase.ENDING);
                        }),
                        () -> open(Phase.CREDITS));
    }

    private void load(Runnable then) {
        if (phases.go(Phase.LOADING)) {
            saveWithReplay();
            countdown = LOADING_SECONDS;
            afterLoading = then;
        }
    }

    private void startAttempt() {
        undo.endPause();
        backdrop = null;
        ticksSinceEnd = 0;
        Simulation sim = attempt.sim();
        hints = hints.level().id().equals(sim.level().id()) ? hints : new Hints(sim.level());
        countdown = sim.tick() > 0 && sim.outcome() == Outcome.PLAYING ? Float.POSITIVE_INFINITY : COUNTDOWN;
        countdown = sim.isScored() ? SCORED_ROUND_COUNTDOWN : countdown;
        phases.go(Phase.READY);
    }

    /** Returns whether that can be done now. */
    public boolean restart() {
        if (isScoredRound() && !isReplay()) {
            return backdrop == null && startFresh(attempt.sim().level());
        }
        boolean allowed = phases.go(Phase.PLAYING);
        if (allowed) {
            saveWithReplay();
            attempt.restart();
            undo.endPause();
            ticksSinceEnd = 0;
            jumpCount++;
        }
        return allowed;
    }

    /**
     * Switches to a reloaded campaign. Play continues from the same moment, unless the level itself has changed.
     *
     * @param restartLevel whether to start the level again in any case
     */
    public void reload(Campaign changed, boolean restartLevel) {
        Level was = attempt.sim().level();
        Optional<Level> successor = changed.find(was.id()).or(() -> Level.find(was.id(), changed.all()));
        Level level = successor.orElse(changed.all().get(0));
        boolean same = !restartLevel
                && attempt.sim().tick() > 0
                && successor.isPresent()
                && level.source().fingerprint().equals(was.source().fingerprint());
        Optional<Attempt> carried = same ? attempt.withRulesOf(level) : Optional.empty();
        attempt = carried.orElseGet(() -> Attempt.fresh(level, random));
        backdrop = backdrop == null
                ? null
                : new Simulation(changed.find(backdrop.level().id()).orElse(level));
        campaign = changed;
        progress.follow(changed);
        if (phase() == Phase.HINT) {
            back();
        }
        hints = new Hints(level);
        defeatCause = null;
        if (carried.isEmpty() && (phase() == Phase.WON || phase() == Phase.DEFEATED)) {
            phases.go(Phase.PLAYING);
        }
    }

    /** Whether {@link #reload} can be done now: not halfway to another level, nor with a beat half done. */
    public boolean canReload() {
        return phase() != Phase.LOADING && !attempt.sim().isBehind();
    }

    /** Saves, and keeps the attempt's replay. Call before the game closes. */
    public void saveWithReplay() {
        autosave.saveWithReplay(attempt);
    }
}
