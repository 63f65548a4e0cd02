package dev.emberfen.product.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Tests that each reader accepts the files that its fuzzing starts from, as fuzzing would otherwise stop at the first
 * error.
 */
@Tag("slow")
class SeedsTest {
    @ParameterizedTest
    @EnumSource
    void everySeedIsAcceptedAndUsed(FileFormat format, @TempDir Path scratch) throws IOException {
        FuzzTarget target = format.in(scratch);
        List<byte[]> seeds = target.seeds();
        assertThat(seeds).isNotEmpty();
        for (byte[] seed : seeds) {
            assertThat(target.refusal(seed)).as("seed %d", seeds.indexOf(seed)).isEmpty();
        }
    }
}
