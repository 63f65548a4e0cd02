package dev.emberfen.game.solver.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TwistsTest {
    private static final Level LEVEL =
            TestLevels.level("@.x.E ggggg\nskills: {flame: 2, frost: 1}", "cast flame 2,0", "wait 6", "walk 4,0");

    private static Twists twists(int threads) {
        return Twists.of(LEVEL, Budget.ofSeconds(System::nanoTime, 120, threads, () -> false, line -> {}));
    }

    @Test
    void eachTwistBreaksTheSolutionAndIsWonByItsOwnTheDeepestFirst() {
        Twists twists = twists(2);
        assertThat(twists.tried()).isEqualTo(twists.changes());
        assertThat(twists.found())
                .map(twist -> twist.change().description())
                .contains("make 3,0 deep-water", "move the bramble at 2,0 east")
                .doesNotContain("take away the bramble at 2,0", "make 3,0 wall");
        assertThat(twists.found())
                .map(twist -> twist.solution().deeds())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .startsWith(2);
        assertThat(twists.unsolved()).isPositive();
        LevelText text = new LevelText(Path.of("level.yaml"), LEVEL.source().text());
        for (Twists.Twist twist : twists.found()) {
            LevelText changed = text.with(twist.change().edit().apply(text.layout()));
            assertThat(Verdict.of(TestLevels.read(changed.text())).won()).isFalse();
            assertThat(Verdict.of(TestLevels.read(
                                    changed.withSolution(twist.solution().texts())
                                            .text()))
                            .won())
                    .isTrue();
        }
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        Function<Twists, List<String>> lines = twists -> twists.found().stream()
                .map(twist -> twist.change().description() + twist.solution().texts())
                .toList();
        assertThat(lines.apply(twists(1))).isNotEmpty().isEqualTo(lines.apply(twists(3)));
    }
}
