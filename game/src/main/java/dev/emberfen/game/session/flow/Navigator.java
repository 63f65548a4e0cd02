package dev.emberfen.game.session.flow;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.session.hint.Hints;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.scene.ScenePlayer;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Sparkled;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Takes a session from place to place: the title, a level, a region, a scene and the ending. It holds the world that is under way. */
public final class Navigator {
    private static final float COUNTDOWN = 0.8f;
    private static final float SCORED_ROUND_COUNTDOWN = 3;
    private static final int ARCH_LOOK_TICKS = 20;

    private final PhaseMachine phases;
    private final Progress progress;
    private final Autosave autosave;
    private final RandomGenerator random;
    private Campaign campaign;
    private Attempt attempt;
    private Hints hints;

    /** The world behind the title screen, a scene or the ending, while one of those is shown. */
    private @Nullable Simulation backdrop;

    private @Nullable ScenePlayer scene;

    /** What to run when the STARTING or LOADING phase ends. */
    private Runnable afterLoading;

    private float countdown;
    private int jumpCount;
    private int startCount;

    /** A level that was opened by its name is followed by the next in the list, and not by its region. */
    private boolean byList;

    Navigator(
            Campaign campaign,
            Optional<Level> start,
            Save save,
            PhaseMachine phases,
            Progress progress,
            Autosave autosave,
            RandomGenerator random) {
        this.campaign = campaign;
        this.phases = phases;
        this.progress = progress;
        this.autosave = autosave;
        this.random = random;
        // A save in which nothing was done starts with the story, whichever level it names.
        boolean untouched = save.won().isEmpty()
                && !save.level().isRegion()
                && save.history().stream().allMatch(segment -> segment.endTick() == 0);
        Level level = start.orElse(
                untouched && !campaign.regions().isEmpty() ? campaign.places().get(0) : save.level());
        attempt = level.id().equals(save.level().id()) && !save.history().isEmpty()
                ? new Attempt(level.isRegion() ? save.level() : level, save.history())
                : fresh(level);
        hints = new Hints(level);
        byList = start.filter(named -> !named.isRegion()).isPresent();
        backdrop = start.isPresent() ? null : titleBackdrop();
        afterLoading = start.isPresent() ? this::startAttempt : () -> phases.go(Phase.TITLE);
    }

    /** Before a story has begun, its region is as bright as its first scene. */
    private Simulation titleBackdrop() {
        Level level = attempt.sim().level();
        return new Simulation(
                dueScene(level).filter(Cutscene::bright).isPresent()
                        ? level.visiting(level.visit().fullyRestored())
                        : level);
    }

    /** A region is found as it is now, with the hero where it was put. */
    private Attempt fresh(Level level) {
        return Attempt.fresh(
                adventure().region(level.id()).isPresent()
                        ? adventure()
                                .visit(
                                        level,
                                        level.visit().start(),
                                        level.visit().entry())
                        : level,
                random);
    }

    Campaign campaign() {
        return campaign;
    }

    Adventure adventure() {
        return new Adventure(campaign, progress);
    }

    Attempt attempt() {
        return attempt;
    }

    Hints hints() {
        return hints;
    }

    Simulation shownSim() {
        return backdrop != null ? backdrop : attempt.sim();
    }

    boolean showsBackdrop() {
        return backdrop != null;
    }

    Optional<ScenePlayer> scene() {
        return Optional.ofNullable(scene);
    }

    float countdown() {
        return countdown;
    }

    int jumpCount() {
        return jumpCount;
    }

    void noteJump() {
        jumpCount++;
    }

    /** How often play has begun afresh or been taken up again. */
    int startCount() {
        return startCount;
    }

    /** Call once a frame. Returns whether a change of place has just been made. */
    boolean update(float seconds) {
        countdown -= seconds;
        if (backdrop != null && backdrop.isScored() && backdrop.outcome() != Outcome.PLAYING) {
            backdrop = Simulation.seeded(backdrop.level(), backdrop.tick());
        }
        boolean due = (phases.phase() == Phase.STARTING || phases.phase() == Phase.LOADING) && countdown <= 0;
        if (due) {
            afterLoading.run();
        }
        return due;
    }

    /** From the title screen, goes on with the attempt that is under way. */
    public void play() {
        if (phases.phase() == Phase.TITLE) {
            byList = false;
            load(this::startAttempt);
        }
    }

    /** Goes to a level: afresh, unless it is the one that is under way. */
    public void enter(Level level) {
        load(() -> {
            boolean same = attempt.sim().level().id().equals(level.id())
                    && attempt.sim().outcome() == Outcome.PLAYING;
            attempt = same ? attempt : fresh(level);
            startAttempt();
        });
    }

    /** Starts a level afresh, whatever is under way. Returns whether that can be done now. */
    public boolean startFresh(Level level) {
        return goTo(campaign.find(level.id()).orElse(level));
    }

    private boolean goTo(Level level) {
        return load(() -> {
            attempt = fresh(level);
            startAttempt();
        });
    }

    /** Goes to a level's arch, or to where a region is first entered. */
    public void travelTo(Level place) {
        adventure().regionOf(place).ifPresent(region -> {
            byList = false;
            goTo(adventure().arriving(region, place.id()));
        });
    }

    /** Whether the level under way has an arch to go back out of. */
    public boolean canLeave() {
        return !attempt.sim().level().isRegion()
                && adventure().regionOf(attempt.sim().level()).isPresent();
    }

    /** After a win, goes where that leads with no dialog, if it leads anywhere. */
    void followWin() {
        Level won = attempt.sim().level();
        adventure()
                .after(attempt.sim())
                .filter(next -> !byList)
                .ifPresent(next -> load(() -> {
                    attempt = progress.isNewlyWon(won)
                            ? new Attempt(next.visiting(next.visit().with(Facts.Kind.BROUGHT.of(won.id()))))
                            : fresh(next);
                    startAttempt();
                }));
    }

    /** Call after each tick of play in a region. It keeps what was found, which may start a scene. */
    void noteTick(List<SimEvent> events) {
        Simulation sim = attempt.sim();
        if (sim.tick() % ARCH_LOOK_TICKS == 1) {
            adventure().noteArches(sim);
        }
        for (SimEvent event : events) {
            Thing thing = event.thing();
            if (event instanceof Sparkled
                    && thing.type().has(Behaviour.Kept.class)
                    && thing.id() < sim.level().placements().size()) {
                keep(sim.level().placements().get(thing.id()));
            }
        }
    }

    private void keep(Placement found) {
        Level level = attempt.sim().level();
        progress.add(Mark.kept(requireNonNull(found.id())));
        attempt.forgetPast();
        autosave.save(attempt);
        Level now = adventure()
                .visit(level, Optional.of(found.tile()), level.visit().entry());
        // The hero's skills are fixed for a visit.
        if (found.gives().isPresent() || dueScene(now).isPresent()) {
            goTo(now);
        }
    }

    private static Optional<Cutscene> dueScene(Level level) {
        return level.scenes().stream().filter(each -> each.isDue(level.visit())).findFirst();
    }

    /** Ends the scene that is being played, whether or not it has run out. */
    public void endScene() {
        ScenePlayer ended = scene;
        if (ended == null || phases.phase() != Phase.SCENE) {
            return;
        }
        progress.add(Mark.scene(ended.scene()));
        Level here = attempt.sim().level();
        if (ended.scene().endsTheGame()) {
            attempt = fresh(here);
            saveWithReplay();
            phases.go(Phase.ENDING);
        } else {
            goTo(ended.scene()
                    .then()
                    .flatMap(next -> adventure().region(next.name()))
                    .map(next -> adventure().arriving(next, here.id()))
                    .orElse(here));
        }
    }

    /** Returns to the title screen. From there, play continues the attempt, or after a win starts the next level. */
    public void toTitle() {
        load(() -> {
            attempt = attempt.sim().outcome() == Outcome.PLAYING
                    ? attempt
                    : fresh(progress.with(attempt).level());
            backdrop = titleBackdrop();
            phases.go(Phase.TITLE);
        });
    }

    /** Shows the pack's last scene, or if it has none the credits. */
    public void showEnding() {
        campaign.ending()
                .ifPresentOrElse(
                        ending -> load(() -> {
                            backdrop = new Simulation(ending.level());
                            phases.go(Phase.ENDING);
                        }),
                        () -> phases.go(Phase.CREDITS));
    }

    private boolean load(Runnable then) {
        boolean allowed = phases.go(Phase.LOADING);
        if (allowed) {
            saveWithReplay();
            countdown = Session.LOADING_SECONDS;
            afterLoading = () -> {
                scene = null;
                then.run();
            };
        }
        return allowed;
    }

    private void startAttempt() {
        startCount++;
        backdrop = null;
        Simulation sim = attempt.sim();
        Level level = sim.level();
        hints = hints.level().id().equals(level.id()) ? hints : new Hints(level);
        adventure().region(level.id()).ifPresent(region -> progress.add(Mark.reached(region)));
        Optional<Cutscene> due =
                dueScene(level).filter(each -> adventure().region(level.id()).isPresent());
        if (due.isPresent()) {
            scene = new ScenePlayer(level, due.get());
            backdrop = scene.sim();
            phases.go(Phase.SCENE);
            return;
        }
        countdown = sim.tick() > 0 && sim.outcome() == Outcome.PLAYING
                ? Float.POSITIVE_INFINITY
                : level.isRegion() ? 0 : COUNTDOWN;
        countdown = sim.isScored() ? SCORED_ROUND_COUNTDOWN : countdown;
        phases.go(Phase.READY);
    }

    /** In a region the hero goes back to where it came in, and all that is not kept is as it was. Returns whether that can be done now. */
    boolean restart(boolean isReplay) {
        Level level = attempt.sim().level();
        if (!isReplay && shownSim().isScored()) {
            return backdrop == null && startFresh(level);
        } else if (!isReplay && adventure().region(level.id()).isPresent()) {
            return backdrop == null
                    && (phases.phase().takesCommands()
                            || phases.phase() == Phase.PAUSED
                            || phases.phase() == Phase.DEFEATED)
                    && goTo(adventure()
                            .visit(level, level.visit().entry(), level.visit().entry()));
        }
        boolean allowed = phases.go(Phase.PLAYING);
        if (allowed) {
            saveWithReplay();
            attempt.restart();
            startCount++;
            jumpCount++;
        }
        return allowed;
    }

    /** Returns whether play continues from the same moment. */
    boolean reload(Campaign changed, boolean restartLevel) {
        Level was = attempt.sim().level();
        Optional<Level> successor = changed.find(was.id()).or(() -> Level.find(was.id(), changed.places()));
        Level level = successor.orElse(changed.places().get(0));
        boolean same = !restartLevel
                && attempt.sim().tick() > 0
                && successor.isPresent()
                && level.source().fingerprint().equals(was.source().fingerprint());
        campaign = changed;
        progress.follow(changed);
        Level visited = successor.isPresent() ? level.visiting(was.visit()) : level;
        Optional<Attempt> carried = same ? attempt.withRulesOf(visited) : Optional.empty();
        attempt = carried.orElseGet(() -> fresh(visited));
        hints = new Hints(level);
        if (phases.phase() == Phase.SCENE) {
            // So that whoever is writing the scene sees the change at once.
            goTo(visited);
        } else if (backdrop != null && scene == null) {
            backdrop = phases.phase() == Phase.ENDING
                    ? new Simulation(changed.find(backdrop.level().id()).orElse(level))
                    : titleBackdrop();
        }
        return carried.isPresent();
    }

    void saveWithReplay() {
        autosave.saveWithReplay(attempt);
    }
}
