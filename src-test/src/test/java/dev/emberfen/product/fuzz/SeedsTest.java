package dev.emberfen.product.fuzz;

import java.util.List;

import org.junit.jupiter.params.provider.EnumSource;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import static org.assertj.core.api.Assertions.assertThat;

/** A seed that is refused would leave its reader's depths unfuzzed. */
class SeedsTest {
    @ParameterizedTest
    @EnumSource
    void everySeedIsAcceptedAndUsed(Format format, @TempDir Path scratch) throws IOException {
        Target target = format.in(scratch);
        List<byte[]> seeds = target.seeds();
        assertThat(seeds).isNotEmpty();
        for (byte[] seed : seeds) {
            assertThat(target.refusal(seed)).as("seed %d", seeds.indexOf(seed)).isEmpty();
        }
    }
}
