package dev.emberfen.game.solver.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.solver.search.PlainPlayer;
import dev.emberfen.game.solver.search.Search;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeTest {
    private static Grade grade(Level level) {
        return Grade.of(level, Budget.ofSeconds(System::nanoTime, 60, 1, () -> false, line -> {}));
    }

    @Test
    void aLevelWithNoScriptsGetsItsWaysByTheirRules() {
        Grade grade = grade(TestLevels.level("@x.E gggg\n.... gwgg\nskills: {flame: 1, frost: 1}"));
        assertThat(grade.shortest().orElseThrow().deeds()).isEqualTo(1);
        assertThat(grade.ways())
                .map(Way::rules)
                .hasSize(2)
                .anyMatch(rules -> rules.contains("flame"))
                .anyMatch(rules -> rules.contains("frost"));
        assertThat(grade.isObvious()).isTrue();
    }

    @Test
    void aWinWithMoreDoneIsTheSameWayAndNotTheShortest() {
        Grade grade = grade(TestLevels.level(
                "b@x.E\nskills: {flame: 1}", "lift 0,0", "drop 0,0", "cast flame 2,0", "wait 6", "walk 4,0"));
        assertThat(grade.ways()).hasSize(1);
        assertThat(grade.shortest().orElseThrow().deeds()).isEqualTo(1);
    }

    @Test
    void aLevelThatCannotBeWonHasNoDeedsAndNoWays() {
        Grade grade = grade(TestLevels.level("@x.E\nskills: []"));
        assertThat(grade.shortest()).isEmpty();
        assertThat(grade.ways()).isEmpty();
        assertThat(grade.isObvious()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"marsh-breath, true", "stone-soup, false", "mind-the-gap, false"})
    void obviousIsWhatAPlayerWithNoPlanWins(String id, boolean obvious) {
        Search.Result plain = PlainPlayer.run(TestLevels.RELEASED.level(id), states -> states < 3000);
        assertThat(plain.script().isPresent()).isEqualTo(obvious);
        assertThat(plain.exhausted()).isEqualTo(!obvious);
    }

    @Test
    void aCancelledGradeStillHasTheLevelsOwnWays() {
        Grade grade = Grade.of(
                TestLevels.RELEASED.level("bath-time"),
                Budget.ofSeconds(System::nanoTime, 60, 1, () -> true, line -> {}));
        assertThat(grade.ways())
                .map(way -> way.script().name())
                .containsExactly("solution", "blow the gas out of the spray");
    }
}
