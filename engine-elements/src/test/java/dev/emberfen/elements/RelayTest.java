package dev.emberfen.elements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.RuleTable;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of conduction, one small circuit each. */
class RelayTest {
    private static final Element CHARGE = Elements.dose("charge", "flat", "live");
    private static final RuleTable TABLE = TestTables.of(TestTables.BUFFS + "metal,trait,,,\n", TestTables.RECIPES);
    private static final Kind METER = Kind.named("meter").senses(new Sensor(CHARGE));
    private static final Kind WIRE = METER.trait("metal").relaysWhile("metal", CHARGE, 1.2f);
    private static final Kind SPONGE = METER.relaysWhile("wet", CHARGE, 1.2f);
    private static final Kind BATTERY = Kind.named("battery").emits(new Property(CHARGE, 10, 1.2f));

    private boolean walled;
    private final ElementWorld world = new ElementWorld(
            TABLE,
            List.of(Elements.TEMPERATURE, CHARGE),
            (fromX, fromY, fromZ, toX, toY, toZ) -> !walled || (fromX < 1.5f) == (toX < 1.5f));

    private Handle add(Kind kind, float x, float z) {
        return world.add(kind, TestKinds.at(x, z));
    }

    /** Rows that run along x from 0. */
    private List<Handle> mesh(Kind kind, int length, int rows) {
        return IntStream.range(0, length * rows)
                .mapToObj(i -> add(kind, (float) (i % length), (float) Math.floorDiv(i, length)))
                .toList();
    }

    private void spark(int amount, float x) {
        world.hit(new Hit(0.1f, new Dose(CHARGE, amount)), TestKinds.at(x, 0), null);
    }

    private List<Integer> passing(List<Handle> things) {
        return things.stream()
                .map(thing -> world.relaying(thing).stream()
                        .mapToInt(Relaying::amount)
                        .sum())
                .toList();
    }

    private int slicedBeat() {
        int units = 0;
        do {
            units += world.work(500);
        } while (!world.isWorkDone());
        world.beat();
        return units;
    }

    @Test
    void aCurrentFillsAndDrainsOneHopABeat() {
        Handle battery = add(BATTERY, -1, 0);
        List<Handle> wires = mesh(WIRE, 3, 1);
        TestKinds.run(world, 2);
        assertThat(passing(wires)).containsExactly(10, 10, 0);
        assertThat(world.relaying(wires.get(0))).containsExactly(new Relaying(CHARGE, 10, 1.2f, battery));
        assertThat(world.relaying(wires.get(1))).containsExactly(new Relaying(CHARGE, 10, 1.2f, wires.get(0)));
        world.beat();
        assertThat(world.isConductionChanging()).isTrue();
        world.beat();
        assertThat(world.isConductionChanging()).isFalse();
        world.remove(battery);
        TestKinds.run(world, 2);
        assertThat(passing(wires)).containsExactly(0, 0, 10);
        assertThat(world.isConductionChanging()).isTrue();
    }

    @Test
    void aHitGivesEachThingInAMeshItsAmountOnce() {
        List<Handle> things = new ArrayList<>(mesh(WIRE, 6, 6));
        things.add(add(METER, 2.5f, 2.5f));
        // This one is in reach of the hit itself as well.
        things.add(add(METER, 0.05f, 0));
        spark(60, 0);
        Map<Handle, List<Integer>> values = new HashMap<>();
        for (int beat = 0; beat < 40; beat++) {
            world.beat();
            things.forEach(thing ->
                    values.computeIfAbsent(thing, each -> new ArrayList<>()).add(world.value(thing, CHARGE)));
        }
        assertThat(values.values())
                .allSatisfy(each -> assertThat(each.stream().filter(value -> value > 0))
                        .containsExactly(60, 55, 50, 45, 40, 35, 30, 25, 20, 15, 10, 5));
        assertThat(slicedBeat()).isZero();
    }

    @Test
    void aStreamOfHitsCrossesAMeshAsASteadyFlowAndLeavesNoEcho() {
        List<Handle> mesh = mesh(WIRE, 8, 8);
        Handle far = add(METER, 7.5f, 6.5f);
        List<Integer> values = new ArrayList<>();
        Set<Integer> steadyCosts = new HashSet<>();
        for (int beat = 0; beat < 60; beat++) {
            spark(2, 0);
            int units = slicedBeat();
            values.add(world.value(far, CHARGE));
            if (beat > 16) {
                steadyCosts.add(units);
                assertThat(world.isConductionChanging()).isFalse();
            }
        }
        assertThat(values)
                .isEqualTo(IntStream.range(0, 60)
                        .mapToObj(beat -> 2 * Math.max(0, beat - 13))
                        .toList());
        assertThat(steadyCosts)
                .singleElement()
                .satisfies(units -> assertThat(units).isLessThan(7 * 65));
        TestKinds.run(world, 14);
        assertThat(world.value(far, CHARGE)).as("each of the 60 hits, once").isEqualTo(120);
        world.beat();
        assertThat(passing(mesh)).containsOnly(0);
    }

    @Test
    void aRingGoesDeadWithItsSourceThoughItsSensorsAreStillFull() {
        List<Handle> ring = mesh(WIRE, 2, 2);
        Handle battery = add(BATTERY, -1, 0);
        TestKinds.run(world, 30);
        world.remove(battery);
        TestKinds.run(world, 3);
        assertThat(passing(ring)).containsOnly(0);
        assertThat(world.value(ring.get(3), CHARGE)).isEqualTo(195);
    }

    @Test
    void theStrongestSourceWinsAndAWeakerTakesOverFromIt() {
        List<Handle> wires = mesh(WIRE, 4, 1);
        add(BATTERY, -1, 0);
        add(BATTERY, 0, 1);
        Handle strong = add(Kind.named("strong").emits(new Property(CHARGE, 30, 1.2f)), 4, 0);
        TestKinds.run(world, 4);
        assertThat(passing(wires)).containsOnly(30);
        world.remove(strong);
        TestKinds.run(world, 7);
        assertThat(passing(wires)).containsOnly(10);
    }

    @Test
    void aWallBreaksACircuit() {
        add(BATTERY, -1, 0);
        List<Handle> wires = mesh(WIRE, 4, 1);
        TestKinds.run(world, 5);
        walled = true;
        TestKinds.run(world, 2);
        assertThat(passing(wires)).containsExactly(10, 10, 0, 0);
    }

    @Test
    void aThingRelaysOnlyWithTheBuffAndASensor() {
        add(BATTERY, -1, 0);
        Handle sponge = add(SPONGE.lasts("wet", 1), 0, 0);
        Handle numb = add(Kind.named("numb").trait("metal").relaysWhile("metal", CHARGE, 1.2f), -1, 1);
        TestKinds.run(world, 5);
        assertThat(passing(List.of(sponge, numb))).containsExactly(0, 0);
        world.offer(sponge, "wet");
        TestKinds.run(world, 20);
        assertThat(passing(List.of(sponge, numb))).containsExactly(10, 0);
        world.beat();
        assertThat(world.holds(sponge, "wet")).isFalse();
        assertThat(world.relaying(sponge)).isEmpty();
    }

    @Test
    void twoBuffsRelayOnceAtTheLongerReach() {
        add(WIRE.relaysWhile("wet", CHARGE, 2).holds("wet"), 0, 0);
        List<Handle> meters = List.of(add(METER, 1, 0), add(METER, 2, 0));
        spark(40, 0);
        TestKinds.run(world, 2);
        assertThat(meters)
                .allSatisfy(meter -> assertThat(world.value(meter, CHARGE)).isEqualTo(40));
    }

    @Test
    void gainIsNotPassedOnAndRangeHoldsForRelayedHitsToo() {
        add(BATTERY, -1, 0);
        Handle keen = add(WIRE.senses(new Sensor(CHARGE, 3, 9)), 0, 0);
        Handle next = add(METER, 1, 0);
        Handle shy = add(METER.senses(new Sensor(CHARGE, 1, 0.6f)), 0, 1);
        TestKinds.run(world, 2);
        assertThat(List.of(world.value(keen, CHARGE), world.value(next, CHARGE)))
                .containsExactly(60, 10);
        spark(100, 0);
        TestKinds.run(world, 2);
        assertThat(List.of(world.value(next, CHARGE), world.value(shy, CHARGE))).containsExactly(120, 0);
    }

    @Test
    void aRelayedHitOfColdStillCancelsHeat() {
        Element heat = Elements.TEMPERATURE;
        Kind pipe = Kind.named("pipe").trait("metal").senses(new Sensor(heat)).relaysWhile("metal", heat, 1.2f);
        Handle end = mesh(pipe, 3, 1).get(2);
        add(TestKinds.FIRE, 3, 0);
        TestKinds.run(world, 30);
        world.hit(TestKinds.FROST, Vec3.ZERO, null);
        TestKinds.run(world, 3);
        assertThat(world.value(end, heat)).isEqualTo(-100);
    }

    @Test
    void aBadRelayIsRefused() {
        assertThatThrownBy(() -> METER.relaysWhile("wet", CHARGE, Float.NaN)).hasMessageContaining("a reach must be");
        assertThatThrownBy(() -> add(METER.relaysWhile("gusted", CHARGE, 1), 0, 0))
                .hasMessageContaining("gusted");
        assertThatThrownBy(() -> add(METER.relaysWhile("wet", Elements.WIND, 1), 0, 0))
                .hasMessageContaining("without the element wind");
    }

    @Test
    void theTrailLeadsFromRelayToRelayBackToTheSource() {
        CauseTrail trail = CauseTrail.of(world);
        List<Handle> wires = mesh(WIRE, 3, 1);
        Handle bell = add(Kind.named("bell").link(new Link(CHARGE, CHARGE.band("live"), "struck")), 3, 0);
        Handle eel = add(Kind.named("eel").delivers("gusted", new Hit(1, new Dose(CHARGE, 100))), -1, 0);
        world.offer(eel, "gusted");
        TestKinds.run(world, 2);
        // A second hit follows on the first one's heels, and changes each relay before its neighbour is committed.
        spark(7, 0);
        TestKinds.run(world, 9);
        Cause origin = new Cause.FromHit(eel, "gusted");
        assertThat(trail.why(bell, "struck"))
                .containsExactly(
                        new Event.BuffAdded(bell, "struck", new Cause.FromLink("charge")),
                        new Event.BandChanged(
                                bell, "charge", "flat", "live", new Cause.FromRelay(wires.get(2), origin)),
                        new Event.RelayChanged(wires.get(2), "charge", 100, new Cause.FromRelay(wires.get(1), origin)),
                        new Event.RelayChanged(wires.get(1), "charge", 100, new Cause.FromRelay(wires.get(0), origin)),
                        new Event.RelayChanged(wires.get(0), "charge", 100, origin),
                        new Event.BuffAdded(eel, "gusted", new Cause.Host()));
        assertThat(trail.whyRelaying(wires.get(1), CHARGE))
                .extracting(event -> ((Event.RelayChanged) event).amount())
                .containsExactly(7, 7);
    }

    @Test
    void aSteadyCircuitHasNoEvents() {
        add(BATTERY, -1, 0);
        mesh(WIRE, 5, 5);
        TestKinds.run(world, 30);
        List<Event> events = new ArrayList<>();
        world.listen(events::add);
        TestKinds.run(world, 30);
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 1000, 10_000})
    void aPulseTakesBeatsAndWorkInProportionToTheChain(int length) {
        mesh(WIRE, length, 1);
        assertThat(slicedBeat()).as("with nothing flowing").isZero();
        spark(100, 0);
        long units = 0;
        int beats = 0;
        do {
            units += slicedBeat();
            beats++;
        } while (world.isConductionChanging());
        while (world.awake() > 0) {
            units += slicedBeat();
        }
        assertThat(beats).isEqualTo(length + 2);
        // For each relay: itself, two neighbours, and 21 commits while its sensor fades. The hit costs what the ends
        // save.
        assertThat(units).isEqualTo(24L * length);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 1000})
    void aCurrentSettlesInABeatForEachRelayAndThenCostsFourUnitsForEach(int length) {
        mesh(WIRE, length, 1);
        add(BATTERY, -1, 0);
        do {
            assertThat(slicedBeat()).isLessThanOrEqualTo(4 * world.beats());
        } while (world.isConductionChanging());
        assertThat(world.beats()).isEqualTo(length + 1);
        assertThat(slicedBeat()).isEqualTo(4 * length);
    }

    @Test
    void aSteadyCircuitMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Handle> mesh = mesh(WIRE, 10, 10);
        add(BATTERY, -1, 0);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int beat = 0; beat < 200; beat++) {
                slicedBeat();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(passing(mesh)).containsOnly(10);
        assertThat(least).isZero();
    }

    @Test
    void aSnapshotOfALiveCircuitOpensUnderRulesWithoutRelays() {
        List<Handle> wires = mesh(WIRE, 3, 1);
        spark(100, 0);
        TestKinds.run(world, 2);
        world.restore(world.read(world.snapshot().toBytes(null), null, thing -> METER));
        world.beat();
        assertThat(passing(wires)).containsOnly(0);
        assertThat(wires.stream().map(wire -> world.value(wire, CHARGE))).containsExactly(90, 95, 0);
    }
}
