package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import org.junit.jupiter.api.Test;

/** Tests what {@code emberfen bench} does with no window. No test here judges a time. */
class BenchCommandTest {
    @Test
    void itNamesItsCases() {
        CommandResult result = CommandResult.of("bench", "lunch");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("did you mean \"launch\"?");
    }

    @Test
    void itMeasuresTheSolutionsOfAnotherPack() {
        CommandResult result = CommandResult.of("bench", "solutions", "--rounds", 1, "--pack", Project.FORMAT_1);
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).contains("all solutions, with no window");
    }

    @Test
    void aPackWithNoSolutionsIsRefusedInOneLine() {
        CommandResult result = CommandResult.of("bench", "solutions", "--pack", Project.ASSETS.windfall());
        assertThat(result.status()).isOne();
        assertThat(result.err())
                .contains("no level of this pack has a solution to play")
                .hasLineCount(1);
    }
}
