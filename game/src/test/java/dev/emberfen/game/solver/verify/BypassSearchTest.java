package dev.emberfen.game.solver.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.solver.search.Search;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the checks of {@link LevelVerifier} and {@link BypassSearch}. */
class BypassSearchTest {
    private static List<String> verifierFindings(String map, String... steps) {
        Level level = TestLevels.level(map, steps);
        assertThat(Verdict.of(level).won()).isTrue();
        return new LevelVerifier(level, level.solution().orElseThrow())
                .faults().stream().map(Diagnostic::code).toList();
    }

    private static BypassSearch searchForBypasses(String map, String... steps) {
        Level level = TestLevels.level(map, steps);
        return BypassSearch.on(
                level, level.solution().orElseThrow(), searched -> Search.run(searched, states -> states < 500));
    }

    @Test
    void aValidLevelPasses() {
        assertThat(verifierFindings("@.x.E\nneeds: [flame, burning]", "cast flame 2,0", "wait 5", "walk 4,0"))
                .isEmpty();
    }

    @Test
    void aLevelThatNeedsReflexesFails() {
        assertThat(verifierFindings(
                        "@1.|E\n1: {thing: plate, sends: a, hold: 0.6}", "walk 1,0", "walk 2,0", "walk 4,0"))
                .containsExactly("needs-reflexes");
    }

    @Test
    void aNeedThatTheSolutionDoesNotUseFails() {
        assertThat(verifierFindings("@.x.E\nneeds: [flame, frost]", "cast flame 2,0", "wait 5", "walk 4,0"))
                .containsExactly("not-needed");
    }

    @Test
    void somethingUsedThatTerrainHidesFails() {
        assertThat(verifierFindings("@.x..E\n...... gggggg 111411", "cast flame 2,0", "wait 5", "walk 5,0"))
                .containsExactly("hidden");
    }

    @Test
    void aWinThatSkipsANeedAndAnUnusedThingAreFound() {
        BypassSearch result = searchForBypasses(
                "p.@.x.E\nskills: [flame, firebolt]\nneeds: [flame, burning]", "cast flame 4,0", "wait 5", "walk 6,0");
        assertThat(result.faults())
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains("without \"flame\": cast firebolt 4,0");
        assertThat(result.spare()).containsExactly("pot at 0,0");
    }

    @Test
    void aMuchShorterWinIsFoundAndRandomPlayWinsWhatIsTrivial() {
        BypassSearch result = searchForBypasses("b@.E", "lift 0,0", "drop 0,0", "walk 3,0");
        assertThat(result.faults()).extracting(Diagnostic::code).containsExactly("shortcut");
        assertThat(result.randomWins()).isEqualTo(BypassSearch.RANDOM_PLAYS);
    }
}
