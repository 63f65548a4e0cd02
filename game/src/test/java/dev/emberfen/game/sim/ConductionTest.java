package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.stream.JsonReader;
import dev.emberfen.elements.core.Event;
import dev.emberfen.game.TestCircuits;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Circuits in play: what they switch, when they count as calm, and that saves and rewinding keep them. */
class ConductionTest {
    private static final String POND = """
            Dw....T.. ssfffssss
            ...f..... ssfffssss
            ........@ ssfffssss
            """;

    private static List<String> live(SimView sim) {
        return sim.things().stream()
                .flatMap(thing -> sim.relaying(thing).stream()
                        .map(each -> thing.tile() + " " + each.amount() + " from "
                                + sim.sourceOf(each).orElseThrow().tile()))
                .toList();
    }

    @Test
    void aPushedWireClosesACircuitAndPushingItOnBreaksIt() {
        String map = ".....\nDw.wT\n..w..\n..@..";
        assertThat(live(TestCircuits.play(map, "wait 1"))).containsExactly("1,1 50 from 0,1");
        Simulation closed = TestCircuits.play(map, "push north", "wait until power");
        assertThat(live(closed)).containsExactlyInAnyOrder("1,1 50 from 0,1", "2,1 50 from 1,1", "3,1 50 from 2,1");
        Simulation broken =
                TestCircuits.play(map, "push north", "wait until power", "push north", "wait until not power");
        assertThat(live(broken)).containsExactly("1,1 50 from 0,1");
    }

    @Test
    void aSparkCrossesAPondOnceAndLeavesItAsleep() {
        String map = "@.....T ssffffs\n....... ssffffs\n....... ssffffs";
        Simulation sim = TestCircuits.play(map, "cast zap 2,0", "wait until power", "wait until not power", "wait 2");
        assertThat(live(sim)).isEmpty();
        assertThat(sim.awakeCount()).isEqualTo(TestCircuits.play(map, "wait 2").awakeCount());
    }

    @Test
    void aCreatureThatASteadyCircuitKeepsStunningDoesNotHoldUpCalm() {
        Simulation sim = TestCircuits.play(POND, "wait until calm");
        assertThat(sim.tick()).isBetween(Ticks.of(15), Ticks.of(30));
        Set<List<String>> seen = new HashSet<>();
        IntStream.range(0, 12).forEach(time -> seen.add(TestLevels.buffs(TestLevels.run(sim, 0.5), "frog")));
        assertThat(seen).as("it is still going round").contains(List.of("dazed"), List.of("tingling"));
    }

    @Test
    void aSteadyCircuitIsCalmSevenSecondsAfterItHasFilled() {
        assertThat(TestCircuits.play("DwwwT.@", "wait until calm").tick()).isBetween(Ticks.of(7), Ticks.of(7.5));
    }

    @Test
    void aPulseOnItsWayIsNotCalmHoweverOftenOneIsSent() {
        List<String> steps = Collections.nCopies(4, List.of("cast zap 2,0", "wait until calm")).stream()
                .flatMap(List::stream)
                .toList();
        Simulation sim = TestCircuits.play("@." + "w".repeat(180), steps.toArray(String[]::new));
        // Each pulse travels for nine seconds.
        assertThat(sim.tick()).isGreaterThan(4 * Ticks.of(9 + 6));
    }

    @Test
    void twoThingsThatRelightEachOtherThroughAPipeStillBurnOut() {
        Simulation sim = new Simulation(TestCircuits.level("Bppppe..@"));
        long lightings = IntStream.range(0, Ticks.of(60))
                .mapToObj(tick -> sim.step(Command.STAND))
                .flatMap(List::stream)
                .filter(event -> event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.BuffAdded added
                        && added.buff().equals("burning"))
                .count();
        assertThat(lightings)
                .as("the second thing's first, and the relapses of both")
                .isEqualTo(1 + 2 * RespreadLimit.MAX_RESPREADS);
        assertThat(sim.awakeCount()).isZero();
    }

    @Test
    void itIsTheSameSlicedSavedAndRewound() throws IOException {
        DeterminismChecks.check(TestCircuits.level(POND), 3);
        DeterminismChecks.check(TestCircuits.level("D" + "w".repeat(40) + "T.@"), 3);
    }

    @Test
    void aLonePulseInMidWireSurvivesASave() throws IOException {
        Simulation sim = TestCircuits.play("@." + "w".repeat(60) + "T", "cast zap 2,0", "wait 1");
        sim.restore(sim.keyframe());
        Simulation loaded = new Simulation(sim.level());
        String saved = new KeyframeCodec(sim.level()).write(sim.keyframe()).toString();
        loaded.restore(new KeyframeCodec(sim.level()).readKeyframe(new JsonReader(new StringReader(saved)), () -> {}));
        assertThat(live(loaded)).hasSize(1).isEqualTo(live(sim));
        assertThat(TestLevels.run(loaded, 1).hash())
                .isEqualTo(TestLevels.run(sim, 1).hash());
        assertThat(live(loaded)).hasSize(1);
    }
}
