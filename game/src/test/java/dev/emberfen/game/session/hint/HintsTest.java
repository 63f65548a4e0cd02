package dev.emberfen.game.session.hint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HintsTest {
    private static List<SimEvent> watch(HintPlayer player) {
        List<SimEvent> seen = new ArrayList<>();
        HintPlayer.Listener listener = new HintPlayer.Listener() {
            @Override
            public void beforeTick() {}

            @Override
            public void onEvents(List<SimEvent> events) {
                seen.addAll(events);
            }
        };
        while (!player.isPaused()) {
            player.tick(listener);
        }
        return seen;
    }

    private static boolean wins(List<SimEvent> events) {
        return events.stream()
                .anyMatch(event -> event instanceof SimEvent.Ended ended && ended.outcome() == Outcome.WON);
    }

    static Stream<String> levels() {
        return TestLevels.PACK.levelIds().stream();
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aFewThingsGlowThenAMomentPlaysAndThenAllOfIt(String id) {
        Hints hints = new Hints(TestLevels.PACK.level(id));
        assertThat(hints.glowing()).isEmpty();

        hints.ask();
        if (hints.player().isEmpty()) {
            assertThat(hints.glowing()).hasSizeBetween(1, 3);
            hints.ask();
        }
        List<SimEvent> moment = watch(hints.player().orElseThrow());
        assertThat(wins(moment)).isFalse();
        hints.pass(2);

        hints.ask();
        List<SimEvent> whole = watch(hints.player().orElseThrow());
        assertThat(wins(whole)).isTrue();
    }

    @Test
    void theKeyMomentIsWhereTheSolutionPartsFromTheTrap() {
        Level level = TestLevels.RELEASED.level("high-and-dry");
        Hints hints = new Hints(level);

        hints.ask();
        assertThat(hints.glowing().stream()
                        .map(id -> level.placements().get(id).type().name()))
                .containsExactlyInAnyOrder("pot", "gas");
        hints.ask();

        assertThat(watch(hints.player().orElseThrow()))
                .filteredOn(SimEvent.Acted.class::isInstance)
                .extracting(event -> ((SimEvent.Acted) event).activity())
                .containsExactly(HeroActivity.LIFT, HeroActivity.HOLD_OUT, HeroActivity.DROP);
    }

    @Test
    void theKeyMomentRunsOnToWhatItsDeedsLeadTo() {
        Hints hints = new Hints(TestLevels.level("@,,,,,,,,,,,,,,,,GW", "cast flame 1,0", "wait until calm"));
        hints.ask();
        hints.ask();

        assertThat(watch(hints.player().orElseThrow()))
                .filteredOn(SimEvent.Removed.class::isInstance)
                .extracting(event -> event.thing().type().name())
                .contains("cracked-wall");
    }

    @Test
    void askingAgainFromPlayShowsTheSameHintAndNoMore() {
        Hints hints = new Hints(TestLevels.RELEASED.level("high-and-dry"));
        hints.ask();
        hints.ask();
        hints.close();

        hints.ask();

        assertThat(hints.player().orElseThrow().isWhole()).isFalse();
    }

    @Test
    void aDoublePressDoesNotGiveTheSolutionAway() {
        Hints hints = new Hints(TestLevels.RELEASED.level("high-and-dry"));
        hints.ask();
        hints.pass(5);
        hints.ask();
        hints.pass(0.6f);
        hints.ask();
        assertThat(hints.player().orElseThrow().isWhole()).isFalse();

        hints.pass(1);
        hints.ask();
        assertThat(hints.player().orElseThrow().isWhole()).isTrue();
    }

    @Test
    void scrubbingLandsOnTheWorldThatPlayingReaches() {
        Hints hints = new Hints(TestLevels.RELEASED.level("walking-bomb"));
        for (int time = 0; time < 3; time++) {
            hints.ask();
            hints.pass(2);
        }
        HintPlayer player = hints.player().orElseThrow();
        watch(player);
        long atTheEnd = player.sim().hash();

        player.skip(-1);
        assertThat(player.aiming().orElseThrow().command().skill()).isEqualTo("flame");
        player.holdAt(0);
        assertThat(player.sim().tick()).isZero();
        player.holdAt(1);

        assertThat(player.sim().hash()).isEqualTo(atTheEnd);
    }
}
