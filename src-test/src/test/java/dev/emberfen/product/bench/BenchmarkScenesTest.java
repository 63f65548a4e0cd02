package dev.emberfen.product.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.io.TableReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the benchmarks measure what they claim to. Nothing here is timed. */
@Tag("slow")
class BenchmarkScenesTest {
    @Test
    void allThreeImplementationsBurnTheSameThings() {
        assertThat(FireComparison.check(FireScene.of("wildfire", 2500), 150, 1)).isGreaterThan(100);
    }

    @Test
    void theRingsKeepAThousandBurning() {
        assertThat(FireComparison.check(FireScene.of("rings", 10_000), 3 * FireScene.LAP + 3, 50))
                .isEqualTo(1000);
    }

    @Test
    void theLargeTableIsAnalysedToTheEndAndHasNoError(@TempDir Path folder) throws IOException {
        RuleTable table = TableReader.read(LargeTable.write(folder));
        assertThat(table.buffs()).hasSize(60);
        assertThat(table.recipes()).hasSize(400);
        assertThat(TableCheck.of(table)).noneMatch(found -> found.severity() == Diagnostic.Severity.ERROR);
    }

    @Test
    void bothCrowdsHeatTheSameThings() {
        Crowd library = Crowd.of("library");
        Crowd hash = Crowd.of("hash");
        for (int beat = 0; beat < 100; beat++) {
            library.moveAndBeat();
            hash.moveAndBeat();
        }

        assertThat(IntStream.range(0, Crowd.THINGS).map(library::degrees).toArray())
                .isEqualTo(IntStream.range(0, Crowd.THINGS).map(hash::degrees).toArray())
                .contains(0, FireScene.LIMIT);
    }
}
