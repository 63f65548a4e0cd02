package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.hint.HintPlayer;
import dev.emberfen.game.session.hint.Hints;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.history.TickClock;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.session.scene.ScenePlayer;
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

/** Runs the game frame by frame: ticks what is under way, rewinds it, and ends it as won or lost. Its {@link Navigator} changes places. */
public final class Session {
    /** How long the screen transition has to cover a change of level. */
    public static final float LOADING_SECONDS = 0.25f;

    /** How long a win or a defeat stays on screen before the result menu opens. */
    private static final int RESULT_DELAY_TICKS = Ticks.of(1.1);

    /** A door is gone through sooner. */
    private static final int DOOR_DELAY_TICKS = Ticks.of(0.3);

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

    private final SaveStore store;
    private final @Nullable ReplayPlayer playback;
    private final Progress progress;
    private final PhaseMachine phases = new PhaseMachine();
    private final Autosave autosave;
    private final Undo undo = new Undo();
    private final TickClock clock = new TickClock();
    private final Navigator navigator;
    private final Autopilot autopilot = new Autopilot();
    private int startCount;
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

        this.store = store;
        this.playback = playback;
        Save save = store.load(campaign.places());
        progress = new Progress(campaign, save);
        autosave = new Autosave(store, progress);
        navigator = new Navigator(campaign, start, save, phases, progress, autosave, random);
    }

    /** The world being shown. It is a new object after each change of level. */
    public SimView sim() {
        return phase() == Phase.HINT ? hints().player().orElseThrow().sim() : navigator.shownSim();
    }

    /** The world of the attempt, even while the title screen shows another. */
    public SimView underWay() {
        return attempt().sim();
    }

    public Attempt attempt() {
        return navigator.attempt();
    }

    public Campaign campaign() {
        return navigator.campaign();
    }

    public Navigator navigator() {
        return navigator;
    }

    public Adventure adventure() {
        return navigator.adventure();
    }

    /** The scene that is shown, which stays so behind the ending. */
    public Optional<ScenePlayer> scene() {
        return navigator.scene();
    }

    public Progress progress() {
        return progress;
    }

    public Phase phase() {
        return phases.phase();
    }

    /** Whether the world being shown is only the backdrop of the title screen or the ending. */
    public boolean isOnTitle() {
        return navigator.showsBackdrop() && scene().isEmpty();
    }

    /** Whether the ending is being shown and its scene has finished. */
    public boolean hasEnded() {
        return phase() == Phase.ENDING && (scene().isPresent() || autopilot.hasFinished());
    }

    /** Whether time stands still in the world being shown. */
    public boolean isStopped() {
        if (phase() == Phase.HINT) {
            return hints().player().orElseThrow().isPaused() && !rewinding;
        }
        return !navigator.showsBackdrop()
                && (phase().isOverlay()
                        || (phase() == Phase.DEFEATED && !isScoredRound())
                        || phase() == Phase.READY
                        || phase() == Phase.WATCHED
                        || phase() == Phase.LOADING
                        || phase() == Phase.STARTING);
    }

    /** Whether a level that was resumed, or a defeat that was undone, is waiting for the player to move. */
    public boolean isWaiting() {
        return (phase() == Phase.READY && Float.isInfinite(navigator.countdown()))
                || (phase() == Phase.PLAYING && undo.isWaiting());
    }

    /** How often the world being shown has jumped to another moment, as on a restart. */
    public int jumpCount() {
        return navigator.jumpCount();
    }

    /** Whether the world is waiting after an undo. */
    public boolean isJustUndone() {
        return undo.isPausing();
    }

    public int undoCount() {
        return undo.count();
    }

    public Hints hints() {
        return navigator.hints();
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
        return phase() == Phase.READY ? navigator.countdown() : 0;
    }

    public boolean isReplay() {
        return playback != null;
    }

    /** Whether there is anything to continue. */
    public boolean canContinue() {
        return !progress.hasNoWins()
                || underWay().tick() > 0
                || adventure().regions().stream().anyMatch(region -> progress.has(Mark.reached(region)));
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
        boolean arrived = navigator.update(Math.min(seconds, TickClock.MAX_FRAME_SECONDS));
        noteAnyStart();
        rewinding = driver.isRewinding() && (canGoBack() || phase() == Phase.HINT);
        if (speed > 1) {
            undo.endPause();
        }
        hints().pass(phase().takesCommands() || phase() == Phase.HINT ? seconds : 0);
        if (phase() == Phase.HINT) {
            watch(hints().player().orElseThrow(), seconds, speed, driver);
        } else if (rewinding) {
            rewind(clock.backward(seconds), driver);
        } else if (!arrived && (phase() == Phase.READY || !isStopped())) {
            for (int due = clock.forward(seconds * speed); due > 0; due--) {
                tick(driver);
            }
        }
        autosave.update(seconds, phase() == Phase.PLAYING, attempt());
    }

    private void noteAnyStart() {
        if (startCount != navigator.startCount()) {
            startCount = navigator.startCount();
            undo.endPause();
            ticksSinceEnd = 0;
        }
    }

    private boolean canGoBack() {
        return !isScoredRound()
                && !attempt().isForgetting()
                && (phase().takesCommands() || phase() == Phase.DEFEATED || phase() == Phase.WATCHED);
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
        Simulation sim = navigator.shownSim();
        Attempt attempt = attempt();
        if (phase() == Phase.LOADING && !navigator.showsBackdrop()) {
            // An earlier tick of this frame has left the place.
            return;
        }
        // The world keeps running behind a menu, but that is not recorded in the attempt.
        boolean recorded = phase().takesCommands();
        if (sim.isBehind()) {
            dispatch(driver, recorded ? attempt.catchUp() : sim.catchUp());
            return;
        }
        if (playback != null && playback.align(attempt)) {
            navigator.noteJump();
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
            dispatch(driver, sim.begin(unplayedCommand(sim)));
            if (scene().filter(ScenePlayer::isOver).isPresent()) {
                navigator.endScene();
            }
        } else if (phase() == Phase.PLAYING
                || navigator.countdown() <= 0
                || (!isScoredRound() && (given.action() != null || given.move().length() > 0))) {
            phases.go(Phase.PLAYING);
            autosave.notePlayed();
            dispatch(driver, attempt.begin(command.get()));
            checkOutcome(sim);
        }
    }

    private Command unplayedCommand(Simulation sim) {
        return scene().map(ScenePlayer::nextTick)
                .orElseGet(() -> phase() == Phase.ENDING || (isOnTitle() && isScoredRound())
                        ? autopilot.command(sim)
                        : Command.STAND);
    }

    private void dispatch(Driver driver, List<SimEvent> events) {
        if (phase() == Phase.PLAYING && playback == null) {
            progress.noteEvents(underWay(), events);
            if (underWay().level().isRegion()) {
                navigator.noteTick(events);
            }
        }
        autopilot.onEvents(events);
        driver.onEvents(events);
    }

    private void checkOutcome(Simulation sim) {
        Attempt attempt = attempt();
        boolean isLeaving = sim.outcome() == Outcome.WON && sim.level().isRegion();
        ticksSinceEnd = sim.outcome() == Outcome.PLAYING || playback != null ? 0 : ticksSinceEnd + 1;
        if (ticksSinceEnd == 1 && isScoredRound()) {
            progress.addScore(sim);
            autosave.save(attempt);
        } else if (ticksSinceEnd == 1 && sim.outcome() == Outcome.WON && !isLeaving) {
            progress.win(attempt);
            autosave.save(attempt);
        }
        if (ticksSinceEnd > (isLeaving ? DOOR_DELAY_TICKS : RESULT_DELAY_TICKS) && !sim.isBehind()) {
            defeatCause = traceDefeat().orElse(null);
            phases.go(sim.outcome() == Outcome.WON ? Phase.WON : Phase.DEFEATED);
            saveWithReplay();
            if (phase() == Phase.WON) {
                navigator.followWin();
            }
        }
    }

    private Optional<DefeatCause> traceDefeat() {
        Outcome outcome = underWay().outcome();
        return (outcome == Outcome.DEFEATED || outcome == Outcome.LOST) && !isScoredRound()
                ? DefeatTracer.of(attempt())
                : Optional.empty();
    }

    /** Takes back the last action, or after a defeat the one that began it. Returns whether there was one. */
    public boolean undo() {
        if (!canGoBack() || !undo.undo(attempt(), defeatCause().or(this::traceDefeat), isReplay())) {
            return false;
        }
        phases.go(Phase.PLAYING);
        ticksSinceEnd = 0;
        return true;
    }

    /** Gives the next hint, if one can be given now. */
    public void askForHint() {
        if ((phase().takesCommands() || phase() == Phase.HINT) && !isScoredRound()) {
            hints().ask();
            hints().player().ifPresent(player -> phases.go(Phase.HINT));
        }
    }

    private void rewind(int ticks, Driver driver) {
        if (ticks > 0) {
            phases.go(Phase.PLAYING);
            ticksSinceEnd = 0;
            RewindStep rewound = attempt().rewind(ticks);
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
            autosave.save(attempt());
        }
        return opened;
    }

    /** Closes the top overlay, or skips a scene. Returns whether there was either. */
    public boolean back() {
        if (phase() == Phase.HINT) {
            hints().close();
        } else if (phase() == Phase.SCENE) {
            navigator.endScene();
            return true;
        }
        return phases.back();
    }

    /** Returns whether that can be done now. */
    public boolean restart() {
        boolean allowed = navigator.restart(isReplay());
        noteAnyStart();
        return allowed;
    }

    /**
     * Switches to a reloaded campaign. Play continues from the same moment, unless the level itself has changed.
     *
     * @param restartLevel whether to start the level again in any case
     */
    public void reload(Campaign changed, boolean restartLevel) {
        if (phase() == Phase.HINT) {
            back();
        }
        defeatCause = null;
        if (!navigator.reload(changed, restartLevel) && (phase() == Phase.WON || phase() == Phase.DEFEATED)) {
            phases.go(Phase.PLAYING);
        }
    }

    /** Whether {@link #reload} can be done now: not halfway to another level, nor with a beat half done. */
    public boolean canReload() {
        return phase() != Phase.LOADING && !attempt().sim().isBehind();
    }

    /** Saves, and keeps the attempt's replay. Call before the game closes. */
    public void saveWithReplay() {
        navigator.saveWithReplay();
    }
}
