package dev.emberfen.game.bench;

import static java.util.Objects.requireNonNull;

import com.jme3.app.state.AbstractAppState;
import dev.emberfen.elements.core.Event;
import dev.emberfen.game.app.GameApp;
import dev.emberfen.game.app.LevelState;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Rides in the real game, drives it through one trial, and notes how it does. */
public final class TrialDriver extends AbstractAppState {
    /** What is done in the game. */
    public enum Trial {
        /** Ends at the title screen. */
        LAUNCH,
        /** From the title screen, goes to each level and restarts it. */
        CHANGES,
        /** From the title screen, goes to each door and arch of the regions. */
        REGIONS,
        /** Plays the level's solution, in real time. */
        SOLUTION,
        /** Stands in the level for some seconds. */
        STAND
    }

    /** A driver may draw a frame while the next is being made, so a stall shows up to this many frames late. */
    static final int LAG = 2;

    private static final int STAY = 20;

    private final GameApp app;
    private final Trial trial;
    private final double seconds;
    private final Path out;
    private final TrialReadings readings = new TrialReadings();
    private final Deque<Level> toVisit = new ArrayDeque<>();
    private @Nullable FrameMeter meter;
    private @Nullable RegionTour tour;
    private @Nullable SimView left;
    private int frames;
    private int sinceBlast = -1;
    private double passed;
    private long asked;

    public TrialDriver(GameApp app, Trial trial, double seconds, Path out) {
        this.app = app;
        this.trial = trial;
        this.seconds = seconds;
        this.out = out;
        app.userSettings().set(Option.GRAPHICS, "low");
        app.userSettings().set(Option.SIZE, TrialLauncher.WIDTH + "x" + TrialLauncher.HEIGHT);
        app.userSettings().set(Option.VSYNC, "off");
        app.uncapFrameRate();
    }

    @Override
    public void update(float frameSeconds) {
        Session session = app.session().orElseThrow();
        if (session.phase() == Phase.STARTING || ++frames <= LAG) {
            return;
        }
        if (!readings.has(TrialReadings.READY)) {
            begin(session);
        } else if (switch (trial) {
            case LAUNCH -> true;
            case CHANGES -> change(session);
            case REGIONS -> requireNonNull(tour).update(requireNonNull(meter));
            case SOLUTION, STAND -> watch(session);
        }) {
            readings.write(out);
            setEnabled(false);
            app.stop();
        }
    }

    private void begin(Session session) {
        readings.add(TrialReadings.READY, (double) System.currentTimeMillis());
        meter = new FrameMeter(app.getRenderer());
        toVisit.addAll(session.campaign().chapterLevels());
        tour = trial == Trial.REGIONS ? new RegionTour(session, readings) : null;
        LevelState level = app.getStateManager().getState(LevelState.class);
        level.setEventListener(event -> {
            if (sinceBlast < 0 && isBlast(event, session.sim().level())) {
                sinceBlast = 0;
            }
        });
    }

    static boolean isBlast(SimEvent event, Level level) {
        Look look = event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.BuffAdded added
                ? level.rules().looks().ofBuff(added.buff())
                : null;
        return look != null && look.burstsToReach();
    }

    /** The level's own countdown, in which the picture opens, is the warm-up. */
    private boolean watch(Session session) {
        boolean playing = session.phase() == Phase.PLAYING;
        double millis = requireNonNull(meter).lap(playing ? readings : new TrialReadings());
        if (playing && passed == 0 && trial == Trial.SOLUTION) {
            app.getStateManager().getState(LevelState.class).playSolutions(1);
        }
        passed += playing ? millis / 1000 : 0;
        if (sinceBlast >= 0 && sinceBlast++ <= LAG) {
            readings.add(TrialReadings.BLAST, millis);
        }
        return passed > seconds || session.sim().outcome() != Outcome.PLAYING;
    }

    /** Each is timed from the request until frames of what was asked for have been drawn. */
    private boolean change(Session session) {
        int step = frames % STAY;
        if (left == session.sim() || session.phase() == Phase.LOADING) {
            frames = STAY;
        } else if (left != null && step == LAG) {
            readings.add(TrialReadings.CHANGE, (System.nanoTime() - asked) / 1e6);
        } else if (left != null && step == STAY / 2) {
            asked = System.nanoTime();
            session.restart();
        } else if (left != null && step == STAY / 2 + LAG) {
            readings.add(TrialReadings.RESTART, (System.nanoTime() - asked) / 1e6);
        } else if (step == STAY - 1) {
            if (toVisit.isEmpty()) {
                return true;
            }
            left = session.sim();
            asked = System.nanoTime();
            session.open(Phase.PAUSED);
            session.navigator().startFresh(toVisit.remove());
        }
        return false;
    }
}
