package dev.emberfen.game.solver.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void aLastStepThatTakesNoTimeIsTold() {
        Level level = TestLevels.read("""
                format: 1
                ground: gg#g
                things: "@..E"
                traps:
                  walk in: ["walk 1,0", "expect blocked 3,0"]
                """);
        List<String> lines = new ArrayList<>();

        assertThat(Trace.print(level, level.traps().get(0), lines::add)).isEmpty();
        assertThat(lines).hasSize(2).last().asString().contains("expect blocked 3,0");
    }
}
