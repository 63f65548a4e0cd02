package dev.emberfen.product.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that a pack can define new things in its data files alone, with no Java. */
class NewThingTest {
    @TempDir
    Path scratch;

    private Simulation start(String things, String level) throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("things.yaml"), "\nthings:\n", "\nthings:\n" + things.indent(2));
        return new Simulation(LevelReader.read(
                Files.writeString(pack.resolve("levels/new.yaml"), level),
                Project.pack(pack).rules()));
    }

    @Test
    void aCampfireLightsItItLightsASheepAndItSetsOffGas() throws IOException {
        Simulation sim = start("""
                haystack:
                  model: dry-grass
                  body: {round: [0.8, 0.7]}
                  traits: [flammable]
                  senses: [temperature, water]
                  seconds: {burning: 8}
                  expires: {burning: [{become: scorch}]}
                """, """
                format: 1
                ground: |
                  .g.....
                  ggggg.g
                things: |
                  .s.....
                  fhhhG.@
                legend: {f: campfire, h: haystack, s: sheep, G: gas}
                """);
        Map<Handle, String> names = sim.things().stream()
                .collect(Collectors.toMap(Thing::handle, thing -> thing.type().name()));
        List<String> story = new ArrayList<>();
        Map<Handle, String> heatedBy = new HashMap<>();
        for (int tick = 0; tick < Ticks.of(12); tick++) {
            for (SimEvent each : sim.step(Command.STAND)) {
                Event event = each instanceof SimEvent.Reacted reacted ? reacted.event() : null;
                if (event instanceof Event.BandChanged change
                        && change.to().equals("hot")
                        && change.cause() instanceof Cause.FromProperty from) {
                    heatedBy.put(change.thing(), names.get(from.source()));
                } else if (event instanceof Event.BuffAdded added) {
                    story.add(heatedBy.get(added.thing()) + " > " + names.get(added.thing()) + " " + added.buff());
                }
            }
        }
        assertThat(story)
                .containsSubsequence(
                        "campfire > haystack burning", "haystack > sheep burning", "haystack > gas explosion");
        assertThat(sim.things()).extracting(thing -> thing.type().name()).doesNotContain("haystack", "gas");
    }

    @Test
    void windMovesGasTileByTileDownALedgeAndNotUpOne() throws IOException {
        Simulation sim = start("""
                bellows:
                  traits: [cloaked]
                  while: {cloaked: [{emit: {wind: east, reach: 9}}]}
                """, """
                format: 1
                ground:  gggggggg
                heights: "22221122"
                things:  "bG.....@"
                legend: {b: bellows, G: gas}
                """);
        IntStream.range(0, Ticks.of(4)).forEach(tick -> sim.step(Command.STAND));
        Thing gas = sim.thing(1).orElseThrow();
        assertThat(gas.tile().x()).isBetween(4, 5);
        assertThat(gas.position()).isEqualTo(gas.tile().centre(Terrain.STEP));
    }
}
