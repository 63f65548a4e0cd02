package dev.emberfen.game.session.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DefeatTracerTest {
    private static Attempt played(Level level, Script script) {
        Attempt attempt = new Attempt(level);
        Bot bot = new Bot(attempt.sim(), script);
        for (Optional<Command> next = bot.next(); next.isPresent(); next = bot.next()) {
            bot.observe(attempt.step(next.get()));
        }
        return attempt;
    }

    private static Attempt played(String map, String... steps) {
        Level level = TestLevels.level(map, steps);
        return played(level, level.solution().orElseThrow());
    }

    private static List<String> chain(Attempt attempt) {
        return DefeatTracer.of(attempt).orElseThrow().chain().stream()
                .map(link -> (link.thing().type() + " " + link.buff().orElse("") + " "
                                + (link.did() == HeroActivity.NONE ? "" : link.did()) + " "
                                + (link.sign() == DefeatCause.Sign.NONE ? "" : link.sign()))
                        .replaceAll(" +", " ")
                        .strip())
                .toList();
    }

    @Test
    void aBlastIsTracedToTheCastThatLitIt() {
        Attempt attempt = played("..G@..\n..G...", "cast flame 2,0", "expect defeat");

        assertThat(chain(attempt)).containsExactly("hero CAST", "gas explosion", "hero burning HURT");
    }

    @Test
    void aStateThatRanOutIsShownBeforeWhatFollowed() {
        Attempt attempt = played(
                "@1. ggg 211\n1: {thing: bloater, facing: east}",
                "cast gust 1,0",
                "cast flame 1,0",
                "wait 5",
                "expect defeat");

        assertThat(chain(attempt)).containsSubsequence("hero CAST", "bloater bare", "bloater explosion");
    }

    @Test
    void aRelicThatBreaksOrFallsIsTracedToItsThrow() {
        assertThat(chain(played("@r....E", "lift 1,0", "throw 4,0", "expect lost")))
                .startsWith("hero THROW")
                .endsWith("relic struck BROKE");
        assertThat(chain(played("E@r.. ggg..", "lift 2,0", "throw 4,0", "expect lost")))
                .containsExactly("hero THROW", "relic FELL");
    }

    @Test
    void aHunterIsBlamedForItsTouch() {
        assertThat(chain(played("@..w", "wait 30", "expect defeat"))).containsExactly("watcher", "hero HURT");
    }

    @Test
    void aFallIsTracedToWhatTookTheFloor() {
        Attempt attempt = played("@... gwgg", "cast frost 1,0", "walk 1,0", "wait 30", "expect defeat");

        assertThat(chain(attempt)).endsWith("hero FELL").anyMatch(link -> link.startsWith("water"));
    }

    static Stream<Arguments> fatalTraps() {
        return TestLevels.PACK.levelIds().stream()
                .map(TestLevels.PACK::level)
                .flatMap(level -> level.traps().stream()
                        .filter(trap -> trap.last().step() instanceof Step.ExpectDefeat
                                || trap.last().step() instanceof Step.ExpectLost)
                        .map(trap -> Arguments.of(level.id() + ": " + trap.name(), level, trap)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fatalTraps")
    void everyFatalTrapHasACauseAndOneUndoGoesBeforeIt(String name, Level level, Script trap) {
        Attempt attempt = played(level, trap);

        DefeatCause cause = DefeatTracer.of(attempt).orElseThrow();
        attempt.undoTo(cause.undoTick());

        assertThat(cause.chain()).as(name).hasSizeGreaterThan(1);
        assertThat(attempt.sim().outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(attempt.sim().hero().health().isDraining()).isFalse();
    }
}
