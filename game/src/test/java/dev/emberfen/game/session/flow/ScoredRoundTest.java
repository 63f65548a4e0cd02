package dev.emberfen.game.session.flow;

import static dev.emberfen.game.TestLevels.hearts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestArenas;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.feature.windfall.BotRound;
import dev.emberfen.game.feature.windfall.WindfallBot;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scored round in a session. */
class ScoredRoundTest {
    private static final Campaign WINDFALL = Campaign.of(TestArenas.PACK, new Findings());

    @TempDir
    Path scratch;

    private boolean rewinding;

    private DiskSaveStore saves() {
        return new DiskSaveStore(new UserHome(scratch), SaveSlot.named("windfall"), "", notice -> {
            throw new AssertionError(notice);
        });
    }

    /** With {@code bot} it is played well, and otherwise the hero leans to the east. */
    private void advance(Session session, double seconds, boolean bot) {
        Autopilot pilot = new Autopilot();
        Session.Driver driver = new Session.Driver() {
            @Override
            public Command command() {
                return bot ? pilot.command(session.sim()) : Command.walk(new Vec3(0.01f, 0, 0));
            }

            @Override
            public void onEvents(List<SimEvent> events) {}

            @Override
            public boolean isRewinding() {
                return rewinding;
            }
        };
        IntStream.range(0, (int) (seconds * 10))
                .takeWhile(frame -> session.phase() != Phase.DEFEATED && session.phase() != Phase.WON)
                .forEach(frame -> session.advance(0.1f, 1, driver));
    }

    @Test
    void itCountsDownWhateverIsPressedCannotBeRewoundAndIsResumedAfterQuitting() {
        long hash;
        try (DiskSaveStore saves = saves()) {
            Session session =
                    new Session(WINDFALL, Optional.of(WINDFALL.chapterLevels().get(0)), saves);
            advance(session, 2.8, false);
            assertThat(List.of(session.phase(), session.sim().tick())).containsExactly(Phase.READY, 0);
            rewinding = true;
            advance(session, 8.5, true);
            assertThat(session.sim().tick()).isGreaterThan(Ticks.of(7.5));
            session.saveWithReplay();
            hash = session.sim().hash();
        }
        try (DiskSaveStore saves = saves()) {
            assertThat(new Session(WINDFALL, Optional.empty(), saves)
                            .attempt()
                            .sim()
                            .hash())
                    .isEqualTo(hash);
        }
    }

    @Test
    void eachRoundDiffersAndTheBestFiveScoresAreKept() {
        Level endless = WINDFALL.chapterLevels().get(0);
        List<HighScore> rounds = new ArrayList<>();
        Set<Long> hashes = new HashSet<>();
        try (DiskSaveStore saves = saves()) {
            Session session = new Session(WINDFALL, Optional.of(endless), saves);
            for (int round = 0; round < 6; round++) {
                advance(session, 600, false);
                assertThat(List.of(session.phase(), hearts(session.sim()))).containsExactly(Phase.DEFEATED, 0);
                rounds.add(HighScore.of(session.sim()));
                hashes.add(session.sim().hash());
                assertThat(round == 5 || session.restart()).isTrue();
            }
        }
        assertThat(hashes).hasSize(6);
        try (DiskSaveStore saves = saves()) {
            Session again = new Session(WINDFALL, Optional.empty(), saves);
            assertThat(again.progress().scores(endless))
                    .extracting(HighScore::score)
                    .isEqualTo(rounds.stream()
                            .map(HighScore::score)
                            .sorted(Comparator.reverseOrder())
                            .limit(5)
                            .toList());
            assertThat(again.attempt().sim().tick()).isZero();
        }
    }

    @Test
    void theClockEndsTheTwoMinuteRound() {
        BotRound round = BotRound.of(TestArenas.PACK.level("two-minutes"), WindfallBot.Difficulty.GOOD, 1, 600);
        assertThat(round.survived()).isTrue();
        assertThat(round.seconds()).isCloseTo(120, within(0.001f));
    }

    @Test
    void aChangedTableIsReloadedMidRound() throws Exception {
        Path folder = TestArenas.copy(scratch.resolve("pack"));
        LaunchRequest request = new LaunchRequest(
                folder, LaunchRequest.readFully(folder, Assets.find(), Features.ALL), Optional.empty());
        Campaign campaign = request.campaign(new Findings());
        Session session =
                new Session(campaign, Optional.of(campaign.chapterLevels().get(0)), new SaveStore.NoSaves());
        advance(session, 8, true);
        int tick = session.sim().tick();
        try (HotReloader reloader = new HotReloader(request, campaign, List.of(), Assets.find())) {
            TestArenas.edit(folder.resolve("props.csv"), "acorn,1,score 6", "acorn,1,score 600");
            for (int look = 0; look < 3000 && session.campaign().equals(campaign); look++) {
                Thread.sleep(10);
                reloader.update(session);
            }
        }
        assertThat(Arena.of(session.sim().level())
                        .orElseThrow()
                        .tables()
                        .props()
                        .get(0)
                        .mean(WindfallTables.Verb.SCORE))
                .isEqualTo(600);
        assertThat(session.sim().tick()).isEqualTo(tick);
    }
}
