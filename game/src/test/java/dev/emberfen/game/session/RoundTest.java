package dev.emberfen.game.session;

import static dev.emberfen.game.Scenes.hearts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.Arenas;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.proof.Bout;
import dev.emberfen.game.proof.Catcher;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Ticks;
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

/** A round of the arcade in a session. */
class RoundTest {
    private static final Campaign WINDFALL = Campaign.of(Arenas.PACK, new Findings());

    @TempDir
    Path scratch;

    private boolean rewinding;

    private Archive archive() {
        return new Archive(new Home(scratch), SaveSlot.named("windfall"), "", notice -> {
            throw new AssertionError(notice);
        });
    }

    /** With {@code bot} it is played well, and otherwise the hero leans to the east. */
    private void pass(Session session, double seconds, boolean bot) {
        Autopilot pilot = new Autopilot();
        Session.Driver driver = new Session.Driver() {
            @Override
            public Command command() {
                return bot ? pilot.command(session.sim()) : Command.walk(new Vec3(0.01f, 0, 0));
            }

            @Override
            public void heard(List<SimEvent> events) {}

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
        try (Archive archive = archive()) {
            Session session =
                    new Session(WINDFALL, Optional.of(WINDFALL.course().get(0)), archive);
            pass(session, 2.8, false);
            assertThat(List.of(session.phase(), session.sim().tick())).containsExactly(Phase.READY, 0);
            rewinding = true;
            pass(session, 8.5, true);
            assertThat(session.sim().tick()).isGreaterThan(Ticks.of(7.5));
            session.leave();
            hash = session.sim().hash();
        }
        try (Archive archive = archive()) {
            assertThat(new Session(WINDFALL, Optional.empty(), archive)
                            .attempt()
                            .sim()
                            .hash())
                    .isEqualTo(hash);
        }
    }

    @Test
    void eachRoundIsAnotherAndTheBestFiveAreKept() {
        Level endless = WINDFALL.course().get(0);
        List<HighScore> rounds = new ArrayList<>();
        Set<Long> hashes = new HashSet<>();
        try (Archive archive = archive()) {
            Session session = new Session(WINDFALL, Optional.of(endless), archive);
            for (int round = 0; round < 6; round++) {
                pass(session, 600, false);
                assertThat(List.of(session.phase(), hearts(session.sim()))).containsExactly(Phase.DEFEATED, 0);
                rounds.add(HighScore.of(session.sim()));
                hashes.add(session.sim().hash());
                assertThat(round == 5 || session.restart()).isTrue();
            }
        }
        assertThat(hashes).hasSize(6);
        try (Archive archive = archive()) {
            Session again = new Session(WINDFALL, Optional.empty(), archive);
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
        Bout bout = Bout.of(Arenas.PACK.level("two-minutes"), Catcher.Skill.GOOD, 1, 600);
        assertThat(bout.survived()).isTrue();
        assertThat(bout.seconds()).isCloseTo(120, within(0.001f));
    }

    @Test
    void aChangedTableIsTakenUpInMidRound() throws Exception {
        Path folder = Arenas.copy(scratch.resolve("pack"));
        Programme programme = new Programme(folder, Programme.readWhole(folder, Assets.find()), Optional.empty());
        Campaign campaign = programme.campaign(new Findings());
        Session session = new Session(campaign, Optional.of(campaign.course().get(0)), new Keeper.None());
        pass(session, 8, true);
        int tick = session.sim().tick();
        try (Reloader reloader = new Reloader(programme, campaign, List.of(), Assets.find())) {
            Arenas.edit(folder.resolve("props.csv"), "acorn,1,score 6", "acorn,1,score 600");
            for (int look = 0; look < 3000 && session.campaign().equals(campaign); look++) {
                Thread.sleep(10);
                reloader.update(session);
            }
        }
        assertThat(session.sim().arena().orElseThrow().arcade().props().get(0).mean(Arcade.Verb.SCORE))
                .isEqualTo(600);
        assertThat(session.sim().tick()).isEqualTo(tick);
    }
}
