package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingsReader;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests things that have more than one behaviour. */
class SeveralBehavioursTest {
    @TempDir
    Path folder;

    /** A level with one thing, under the campaign's rules with that thing added. */
    private Level level(String entry, String legend) throws IOException {
        Path things = Files.writeString(
                folder.resolve("things.yaml"),
                Files.readString(TestLevels.PACK.folder().resolve("things.yaml"))
                        .replace("\nthings:\n", "\nthings:\n  odd: " + entry + "\n"));
        Rules rules = ThingsReader.read(
                List.of(PackLayer.alone(things.getParent())),
                TestLevels.RULES.table(),
                Assets.find(),
                TestLevels.RULES.models(),
                Features.ALL,
                new Findings());
        return LevelReader.read(
                Path.of("odd.yaml"),
                "format: 1\nground: [ggggggggg, ggggggggg, ggggggggg]\nthings: [\"@........\", .o......., .........]\nlegend: {o: "
                        + legend + "}\n",
                rules);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[graze, {launch: {fires: pot}}]", "{launch: {fires: pot}, graze: }"})
    void aGrazerCanAlsoLaunch(String behaviours) throws IOException {
        Level level = level(
                "{model: sheep, body: {round: [0.6, 0.7]}, behaviour: " + behaviours + "}", "{thing: odd, every: 1}");
        Simulation sim = new Simulation(level);
        Set<Tile> grazed = new HashSet<>();
        long shots = 0;
        while (sim.tick() < Ticks.of(10)) {
            shots += sim.step(Command.STAND).stream()
                    .filter(SimEvent.Made.class::isInstance)
                    .count();
            grazed.add(TestLevels.one(sim, "odd").tile());
        }
        assertThat(grazed).hasSizeGreaterThan(1);
        assertThat(shots).isEqualTo(10);
        DeterminismChecks.check(level, 5);
    }

    @Test
    void eachMachineOfAThingIsSwitchedByItself() throws IOException {
        Simulation sim = new Simulation(level(
                "{behaviour: [plate, {spout: {hit: {water: 1, reach: 0.1}}}]}",
                "{thing: odd, sends: a, opens: not a}"));
        assertThat(List.of(sim.signals().isOn("a"), TestLevels.one(sim, "odd").isOn(Behaviour.Emitter.class)))
                .containsExactly(false, true);
        TestLevels.hold(sim, 0.7f, 0.7f, 0.5);
        assertThat(List.of(sim.signals().isOn("a"), TestLevels.one(sim, "odd").isOn(Behaviour.Emitter.class)))
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[graze, hunt] | cannot have both \"graze\" and \"hunt\"",
                "[graze, graze] | \"graze\" is given twice",
                "{} | name a behaviour"
            })
    void incompatibleBehavioursAreRejected(String behaviours, String message) {
        assertThatThrownBy(() -> level("{body: {round: [0.6, 0.7]}, behaviour: " + behaviours + "}", "odd"))
                .hasMessageContaining("things.yaml:")
                .hasMessageContaining(message);
    }
}
