package dev.emberfen.game.feature.wisp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.search.Search;
import dev.emberfen.game.solver.verify.BypassSearch;
import dev.emberfen.game.solver.verify.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The wisp in play, and its proof. */
class WispTest {
    private static final String LEGEND = "\nY: wisp\nZ: {thing: wisp, opens: a}";

    private static List<String> faults(String map, String... solution) {
        return Verdict.thorough(TestLevels.level(map + LEGEND, solution)).faults().stream()
                .map(Diagnostic::code)
                .toList();
    }

    @Test
    void itIsCaughtOnItsOwnTileAndNotFromTheNext() {
        assertThat(TestLevels.play("@...\n..Y." + LEGEND, "walk 3,0").hasCaughtWisp())
                .isFalse();
        assertThat(TestLevels.play("@...\n..Y." + LEGEND, "walk 2,1").hasCaughtWisp())
                .isTrue();
    }

    @Test
    void aWiredOneIsCagedUntilItsSignalIsOn() {
        String map = "@.Z\nk..\n_.." + LEGEND;
        assertThat(TestLevels.play(map, "walk 2,0", "wait 1").hasCaughtWisp()).isFalse();
        assertThat(TestLevels.play(map, "push south", "wait 1", "walk 2,0").hasCaughtWisp())
                .isTrue();
    }

    @Test
    void itOutlastsItsBridgeAndAnUndoGivesItBack() {
        Simulation sim = TestLevels.play("@Y. g.g\nY: [bridge, wisp]", "cast flame 1,0", "wait 8");
        assertThat(TestLevels.all(sim, "bridge")).isEmpty();
        assertThat(TestLevels.one(sim, "wisp").position().y())
                .isEqualTo(sim.hero().position().y());

        sim = TestLevels.play("@Y.." + LEGEND);
        SimSnapshot before = sim.snapshot();
        assertThat(TestLevels.hold(sim, 1, 0, 0.7).hasCaughtWisp()).isTrue();
        sim.restore(before);
        assertThat(sim.hasCaughtWisp()).isFalse();
    }

    @Test
    void aCaughtOneIsStillCaughtAfterASaveAndALoad() {
        Level level = TestLevels.level("@Y...." + LEGEND);
        Attempt attempt = new Attempt(level);
        IntStream.range(0, Ticks.of(4))
                .forEach(tick -> attempt.step(tick < 40 ? Command.walk(new Vec3(1, 0, 0)) : Command.STAND));
        assertThat(attempt.withRulesOf(level).orElseThrow().sim().hasCaughtWisp())
                .isTrue();
    }

    @Test
    void verifyWantsAScriptThatWinsWithItAndASolutionThatDoesNot() {
        String map = "@..E\n....\nY...";
        assertThat(faults(map + "\nwisp: ['walk 0,2', 'walk 3,0']", "walk 3,0")).isEmpty();
        assertThat(faults(map, "walk 3,0")).containsExactly("no-solution");
        assertThat(faults(map + "\nwisp: ['walk 3,0']", "walk 3,0")).containsExactly("not-won");
        assertThat(faults(map + "\nwisp: ['walk 0,2']", "walk 3,0")).containsExactly("not-won");
        assertThat(faults(map + "\nwisp: ['walk 0,2', 'walk 3,0']", "walk 0,2", "walk 3,0"))
                .containsExactly("free-wisp");
    }

    @Test
    void aScriptWithNoWispIsAnError() {
        assertThatThrownBy(() -> TestLevels.level("@.E\nwisp: ['walk 2,0']"))
                .hasMessageContaining("this script is for a wisp, and the level has none");
    }

    @Test
    void theDeepSearchFindsAWispThatIsCheaperThanItsScript() {
        Level level = TestLevels.level(
                "@..E\n....\nY..b" + LEGEND + "\nskills: []\nwisp: ['lift 3,2', 'walk 0,2', 'walk 3,0']", "walk 3,0");
        assertThat(BypassSearch.on(
                                level,
                                level.solution().orElseThrow(),
                                problem -> Search.run(problem, 1, states -> states < 300))
                        .faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message())
                        .startsWith("the wisp can be had")
                        .contains("walk 0,2"));
    }
}
