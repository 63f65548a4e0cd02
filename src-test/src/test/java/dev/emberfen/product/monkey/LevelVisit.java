package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Random;

/** Plays one level at random, in uneven frames, and between stretches of play rewinds, pauses, restarts or loads. */
final class LevelVisit implements Session.Driver {
    /** More than any countdown or change of level takes. */
    private static final int MOST_FRAMES_WAITED = 2000;

    private final SavedSession saved;
    private final Level level;
    private final Random random;
    private final Counters counters;
    private final RandomCommands randomCommands;
    private final InvariantChecker checker;
    private boolean rewinding;
    private int played;
    /** The hash of the attempt's last tick, kept because the world runs on behind the screen for a win or a loss. */
    private long lastHash;

    LevelVisit(SavedSession saved, Level level, Random random, Counters counters) {
        this.saved = saved;
        this.level = level;
        this.random = random;
        this.counters = counters;
        randomCommands = new RandomCommands(random);
        checker = new InvariantChecker(new Simulation(level), counters);
    }

    /** Plays so many ticks. Stretches of play last up to {@code longestStretch} ticks. A session that {@code stays} is never left. */
    void play(int ticks, int longestStretch, boolean stays) {
        enter();
        while (played < ticks) {
            playStretch(Math.min(ticks, played + 1 + random.nextInt(longestStretch)));
            int choice = random.nextInt(10);
            if (hasBeenCarriedOut()) {
                comeBack();
            } else if (choice < 4) {
                rewind();
            } else if (choice < 6) {
                pause();
            } else if (choice < 8 && !stays) {
                load();
            } else if (choice == 8 || hasEnded()) {
                restart();
            }
        }
    }

    private Session session() {
        return saved.session();
    }

    /** A win takes the hero out to a region, which is {@link RegionMonkey}'s to play. */
    private boolean hasBeenCarriedOut() {
        return session().phase() == Phase.LOADING
                || !session().attempt().sim().level().id().equals(level.id());
    }

    private void comeBack() {
        for (int frames = 0; !session().phase().takesCommands(); frames++) {
            assertThat(frames).as("frames in %s", session().phase()).isLessThan(MOST_FRAMES_WAITED);
            session().back();
            frame();
        }
        enter();
    }

    private boolean hasEnded() {
        return session().phase() == Phase.WON || session().phase() == Phase.DEFEATED;
    }

    private void frame() {
        session().advance(random.nextInt(20) == 0 ? random.nextFloat(0.5f) : random.nextFloat(0.04f), 1, this);
    }

    /** A save made halfway through a beat is of the beat's end, which there is nothing yet to compare with. */
    private void playStretch(int until) {
        for (int idle = 0;
                (played < until || session().attempt().sim().isBehind()) && !hasEnded() && !hasBeenCarriedOut(); ) {
            int before = played;
            frame();
            idle = played > before ? 0 : idle + 1;
            assertThat(idle)
                    .as("frames without a tick, in %s", session().phase())
                    .isLessThan(MOST_FRAMES_WAITED);
        }
        if (hasEnded()) {
            counters.add(session().phase() == Phase.WON ? Counters.Of.WINS : Counters.Of.DEFEATS);
            for (int frames = random.nextInt(30); frames > 0; frames--) {
                frame();
            }
        }
    }

    private void await(Phase phase) {
        for (int frames = 0; session().phase() != phase; frames++) {
            assertThat(frames)
                    .as("frames waited for %s, in %s", phase, session().phase())
                    .isLessThan(MOST_FRAMES_WAITED);
            session().advance(Ticks.SECONDS, 1, this);
        }
    }

    private void enter() {
        if (session().phase() == Phase.STARTING) {
            await(Phase.TITLE);
        }
        session().open(Phase.PAUSED);
        assertThat(session().navigator().startFresh(level))
                .as("can begin from %s", session().phase())
                .isTrue();
        started();
    }

    private void started() {
        if (session().phase() == Phase.LOADING) {
            await(Phase.READY);
        }
        checker.afterStart(session().attempt().sim());
        randomCommands.startOver();
    }

    /** Mostly rewinds a moment, and now and then far enough to go back past a restart. */
    private void rewind() {
        if (session().isScoredRound() || session().phase() == Phase.WON) {
            restartIfEnded();
            return;
        }
        counters.add(Counters.Of.REWINDS);
        rewinding = true;
        for (int frames = 5 + random.nextInt(random.nextInt(12) == 0 ? 350 : 60); frames > 0; frames--) {
            frame();
        }
        rewinding = false;
    }

    /** Pausing saves. */
    private void pause() {
        if (session().open(Phase.PAUSED)) {
            counters.add(Counters.Of.PAUSES);
            session().open(List.of(Phase.MAP, Phase.JOURNAL, Phase.OPTIONS).get(random.nextInt(3)));
            frame();
            while (session().back()) {
                assertThat(session().isOnTitle()).isFalse();
            }
        }
        restartIfEnded();
    }

    private void restartIfEnded() {
        if (hasEnded()) {
            restart();
        }
    }

    private void restart() {
        counters.add(Counters.Of.RESTARTS);
        if (session().isScoredRound()) {
            session().open(Phase.PAUSED);
        }
        assertThat(session().restart())
                .as("can restart from %s", session().phase())
                .isTrue();
        started();
    }

    private void load() {
        counters.add(Counters.Of.LOADS);
        Session left = session();
        long hash = hasEnded() ? lastHash : left.sim().hash();
        saved.close();
        saved.open();
        saved.checkResumes(left, hash);
        await(Phase.TITLE);
        if (session().attempt().sim().tick() == 0) {
            enter();
        } else {
            session().navigator().play();
            await(Phase.READY);
            randomCommands.stopAping();
        }
    }

    @Override
    public Command command() {
        return session().phase().takesCommands() && !hasBeenCarriedOut()
                ? randomCommands.next(session().attempt().sim())
                : Command.STAND;
    }

    @Override
    public void onEvents(List<SimEvent> events) {
        Simulation sim = session().attempt().sim();
        if (session().isOnTitle() || !sim.level().id().equals(level.id())) {
            return;
        }
        randomCommands.heard(events);
        if (!sim.isBehind()) {
            checker.afterTick(sim);
            if (session().phase() == Phase.PLAYING) {
                played++;
                counters.add(Counters.Of.TICKS);
                lastHash = sim.outcome() == Outcome.PLAYING ? lastHash : sim.hash();
            }
        }
    }

    @Override
    public boolean isRewinding() {
        return rewinding;
    }

    @Override
    public void rewound(RewindStep rewound) {
        counters.add(Counters.Of.TICKS_REWOUND, rewound.ticks());
        randomCommands.stopAping();
        checker.afterRewind(session().attempt().sim());
    }
}
