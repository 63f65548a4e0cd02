package dev.emberfen.game.client.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Thing;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissedContactsTest {
    @ParameterizedTest
    @CsvSource({"2222, generator, 0", "2221, generator, 1", "2221, block, 0"})
    void aConductorIsMarkedWhereOnlyAStepKeepsTheCurrentFromIt(String heights, String neighbour, int marks) {
        Simulation sim =
                TestLevels.run(TestLevels.play("@.12 gggg " + heights + "\n1: " + neighbour + "\n2: metal-crate"), 0.5);
        Thing crate = TestLevels.one(sim, "metal-crate");

        assertThat(new MissedContacts(sim).of(crate, crate.position())).hasSize(marks);
        assertThat(sim.sensed(crate, sim.relays(crate).get(0).element()) > 0)
                .isEqualTo(marks == 0 && neighbour.equals("generator"));
    }
}
