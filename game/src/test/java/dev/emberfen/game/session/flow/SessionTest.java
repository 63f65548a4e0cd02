package dev.emberfen.game.session.flow;

import static dev.emberfen.game.TestLevels.hearts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.history.RecordedRun;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final List<Level> LEVELS = List.of(TestLevels.level("@.E"), TestLevels.level("@G."));

    private final List<Save> saves = new ArrayList<>();
    private final List<List<HistorySegment>> replays = new ArrayList<>();
    private final SaveStore store = new SaveStore() {
        @Override
        public Save load(List<Level> levels) {
            return saves.isEmpty() ? SaveStore.super.load(levels) : saves.get(saves.size() - 1);
        }

        @Override
        public void save(Save save) {
            saves.add(save);
        }

        @Override
        public void saveReplay(Level level, List<HistorySegment> attempt) {
            replays.add(attempt);
        }
    };
    private Session session = started(Optional.empty());

    private Session started(Optional<Level> start) {
        Session fresh = new Session(Campaign.of(TestLevels.PACK, LEVELS), start, store);
        fresh.advance(0, 1, new Held(Command.STAND, false));
        return fresh;
    }

    private void load(Runnable choice) {
        choice.run();
        assertThat(session.phase()).isEqualTo(Phase.LOADING);
        frames(new Held(Command.STAND, false), 0.1f, (int) Math.ceil(Session.LOADING_SECONDS / 0.1f));
        assertThat(session.phase()).isEqualTo(Phase.READY);
    }

    private record Held(Command command, boolean isRewinding) implements Session.Driver {
        @Override
        public void onEvents(List<SimEvent> events) {}
    }

    private void frames(Held held, float frameSeconds, int frames) {
        IntStream.range(0, frames).forEach(frame -> session.advance(frameSeconds, 1, held));
    }

    private void walkEast(float frameSeconds, int frames) {
        frames(new Held(Command.walk(Direction.EAST.vector()), false), frameSeconds, frames);
    }

    private void stand(int seconds) {
        frames(new Held(Command.STAND, false), 0.1f, 10 * seconds);
    }

    private void rewind(int frames) {
        frames(new Held(Command.STAND, true), 0.1f, frames);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 30, 144})
    void aSecondIsSixtyTicksAtAnyFrameRate(int framesPerSecond) {
        walkEast(1.001f / framesPerSecond, framesPerSecond);
        assertThat(session.sim().tick()).isEqualTo(60);
    }

    @Test
    void theTitleScreenTakesNoCommandsAndPauseStopsTime() {
        walkEast(0.1f, 10);
        assertThat(session.sim().hero().position().x()).isZero();
        load(session.navigator()::play);
        session.open(Phase.PAUSED);
        walkEast(0.1f, 10);
        assertThat(session.sim().tick()).isZero();
    }

    @Test
    void aWinLeadsToTheNextLevelAndADefeatToARestart() {
        load(session.navigator()::play);

        walkEast(0.1f, 25);
        assertThat(session.phase()).isEqualTo(Phase.WON);
        assertThat(store.load(LEVELS))
                .isEqualTo(new Save(
                        List.of(LEVELS.get(0).id()),
                        List.of(),
                        LEVELS.get(1),
                        List.of(),
                        List.of(),
                        LEVELS.stream().map(Mark::open).toList()));
        load(() -> session.navigator()
                .enter(session.progress().after(session.sim().level()).orElseThrow()));
        walkEast(0.1f, 50);
        assertThat(session.phase()).isEqualTo(Phase.DEFEATED);
        session.restart();
        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
        assertThat(hearts(session.sim())).isEqualTo(3);
        assertThat(replays).hasSize(2);
    }

    @Test
    void aDefeatStopsOnItsCauseAndOneUndoWaitsBeforeIt() {
        session = started(Optional.of(LEVELS.get(1)));
        walkEast(0.1f, 80);
        int stopped = session.sim().tick();
        stand(2);
        assertThat(session.sim().tick()).isEqualTo(stopped);
        assertThat(session.defeatCause()
                        .orElseThrow()
                        .chain()
                        .get(0)
                        .thing()
                        .type()
                        .name())
                .isEqualTo("gas");

        session.undo();
        stand(5);

        assertThat(hearts(session.sim())).isEqualTo(3);
        assertThat(session.isWaiting()).isTrue();
        walkEast(0.1f, 1);
        assertThat(session.isWaiting()).isFalse();
    }

    @Test
    void aHintLeavesThePlayersWorldAndJournalAsTheyWere() {
        session = started(Optional.of(TestLevels.level("@..x.E", "cast flame 3,0", "wait 6", "walk 5,0")));
        stand(2);
        long before = session.sim().hash();

        for (int time = 0; time < 3; time++) {
            session.askForHint();
            stand(time == 0 ? 0 : 2);
        }
        stand(15);
        assertThat(session.sim().outcome()).isEqualTo(Outcome.WON);
        session.back();

        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
        assertThat(session.sim().hash()).isEqualTo(before);
        assertThat(session.progress().seen()).isEmpty();
        assertThat(session.progress().hasWon(session.sim().level())).isFalse();
    }

    @Test
    void rewindingLeadsOutOfADefeat() {
        session = started(Optional.of(LEVELS.get(1)));
        walkEast(0.1f, 80);
        assertThat(session.phase()).isEqualTo(Phase.DEFEATED);
        rewind(20);
        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
        assertThat(hearts(session.sim())).isEqualTo(3);
    }

    @Test
    void rewindingSpeedsUpAsItIsHeldAndStartsSlowlyAgain() {
        load(session.navigator()::play);
        stand(120);
        List<Integer> gone = new ArrayList<>();
        for (int second = 0; second < 5; second++) {
            int from = session.sim().tick();
            rewind(10);
            gone.add(from - session.sim().tick());
            stand(second == 3 ? 1 : 0);
        }
        assertThat(gone.subList(0, 4)).isSorted().doesNotHaveDuplicates();
        assertThat(gone.get(3)).isGreaterThan(5 * gone.get(0));
        assertThat(gone.get(4)).isCloseTo(gone.get(0), within(2));
    }

    @Test
    void aResumedLevelIsHeldStillUntilThePlayerMoves() {
        load(session.navigator()::play);
        stand(2);
        session.saveWithReplay();
        long hash = session.sim().hash();

        session = started(Optional.empty());
        stand(1);
        load(session.navigator()::play);
        stand(1);

        assertThat(session.sim().hash()).isEqualTo(hash);
        walkEast(0.1f, 1);
        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aReplayIgnoresThePlayerButCanBeRewoundAndEndsAsItWasPlayed() {
        RecordedRun run = RecordedRun.of(3, 400);
        session = new Session(
                Campaign.of(TestLevels.PACK, List.of(RecordedRun.SANDBOX)),
                new ReplayPlayer(
                        Replay.of(RecordedRun.SANDBOX, "", run.attempt().sinceRestart())));
        walkEast(0.1f, 50);
        rewind(12);
        assertThat(session.sim().tick()).isLessThan(200);
        walkEast(0.1f, 60);
        assertThat(session.phase()).isEqualTo(Phase.WATCHED);
        assertThat(session.sim().hash()).isEqualTo(run.hashes().get(400));
        assertThat(session.pollNotice()).isEmpty();
    }

    @Test
    void aFreshLevelCountsDownAndStartsByItself() {
        load(session.navigator()::play);
        frames(new Held(Command.STAND, false), 0.1f, 7);
        assertThat(session.sim().tick()).isZero();
        frames(new Held(Command.STAND, false), 0.1f, 2);
        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void atHalfSpeedASecondIsThirtyTicks() {
        IntStream.range(0, 10).forEach(frame -> session.advance(0.1001f, 0.5f, new Held(Command.STAND, false)));
        assertThat(session.sim().tick()).isEqualTo(30);
    }

    @Test
    void aDefeatThatIsResumedGoesOnToItsScreen() {
        session = started(Optional.of(LEVELS.get(1)));
        walkEast(0.1f, 80);
        session = started(Optional.of(LEVELS.get(1)));
        stand(3);
        assertThat(session.phase()).isEqualTo(Phase.DEFEATED);
    }

    @Test
    void recipesSeenInPlayAreKeptInTheJournal() {
        Level level = TestLevels.level("@..fG");
        session = new Session(Campaign.of(TestLevels.PACK, List.of(level)), Optional.empty(), store);
        stand(3);
        assertThat(session.progress().seen()).isEmpty();
        load(session.navigator()::play);
        stand(3);
        rewind(30);
        session.saveWithReplay();
        assertThat(store.load(LEVELS).seen()).contains("detonate");
    }
}
