package dev.emberfen.elements;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Checks that a random scene gives the same result however it is sliced, ordered, mirrored, saved or restored. */
class DeterminismTest {
    private static final List<Kind> KINDS = List.of(
            TestKinds.GRASS,
            TestKinds.GRASS,
            TestKinds.GRASS.holds("wet"),
            TestKinds.GAS,
            TestKinds.STONE,
            TestKinds.SPRING,
            TestKinds.STONE
                    .emits(new dev.emberfen.elements.field.Property(Elements.WIND, 7, 2.5f))
                    .emitsWhile("wet", TestKinds.HEAT),
            TestKinds.FIRE);
    private static final int THINGS = 70;
    private static final Sight WALL = (fromX, fromY, fromZ, toX, toY, toZ) -> (fromZ < 6.2f) == (toZ < 6.2f);
    private static final Hit GUST =
            new Hit(List.of(new Dose(Elements.WIND, 30)), new Shape.Cone(4, TestKinds.at(0, 1), 60));

    private static RuleTable tableFor(long seed) {
        return seed % 3 == 0 ? TestTables.USUAL : RandomTables.of(seed, 10);
    }

    private static final class Scene {
        final ElementWorld world;
        final Handle[] things = new Handle[THINGS];
        final long seed;
        final int mirror;

        Scene(RuleTable table, long seed, long orderSeed, int mirror) {
            world = new ElementWorld(table, Elements.ALL, WALL);
            this.seed = seed;
            this.mirror = mirror;
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, THINGS).boxed().toList());
            Collections.shuffle(order, new Random(orderSeed));
            for (int index : order) {
                SplittableRandom random = new SplittableRandom(seed + index);
                things[index] = world.add(KINDS.get(random.nextInt(KINDS.size())), somewhere(random));
            }
        }

        Vec3 somewhere(SplittableRandom random) {
            return TestKinds.at(mirror * random.nextInt(18) / 2f, random.nextInt(18) / 2f);
        }

        /** Runs one beat, and changes the world after its first slice. */
        void beat(int budget) {
            SplittableRandom random = new SplittableRandom(seed * 31 + world.beats());
            assertThat(world.work(budget)).isLessThanOrEqualTo(budget);
            Handle thing = things[random.nextInt(THINGS)];
            if (world.contains(thing)) {
                switch (random.nextInt(10)) {
                    case 0 -> world.remove(thing);
                    case 1 -> world.hit(TestKinds.FROST, world.position(thing), null);
                    case 2 -> world.offer(thing, "charged");
                    case 3 -> world.add(TestKinds.GRASS.holds("burning"), somewhere(random));
                    case 4 -> world.hit(GUST, somewhere(random), thing);
                    case 5 -> {
                        Handle other = things[random.nextInt(THINGS)];
                        world.ignore(thing, random.nextBoolean() ? other : null);
                    }
                    default -> world.move(thing, somewhere(random));
                }
            }
            while (!world.isWorkDone()) {
                assertThat(world.work(budget)).isBetween(1, budget);
            }
            world.beat();
        }

        List<String> state() {
            return Arrays.stream(things)
                    .map(thing -> !world.contains(thing)
                            ? "gone"
                            : world.states(thing).stream()
                                            .map(buff -> buff + ":" + world.beatsLeft(thing, buff.name()))
                                            .toList()
                                    + " "
                                    + Elements.ALL.stream()
                                            .map(element -> world.value(thing, element))
                                            .toList())
                    .toList();
        }
    }

    @Property(tries = 40, seed = "1")
    void atEveryBudgetAndOrderAndInAMirror(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int budget) {
        RuleTable table = tableFor(seed);
        Scene whole = new Scene(table, seed, 0, 1);
        Scene sliced = new Scene(table, seed, 0, 1);
        Scene shuffledAndMirrored = new Scene(table, seed, seed + 1, -1);
        for (int beat = 0; beat < 130; beat++) {
            whole.beat(Integer.MAX_VALUE);
            sliced.beat(budget);
            shuffledAndMirrored.beat(budget);
            assertThat(sliced.world.hash()).isEqualTo(whole.world.hash());
            assertThat(shuffledAndMirrored.state()).isEqualTo(whole.state());
        }
    }

    @Property(tries = 25, seed = "3")
    void afterAChainOfSnapshotsIsWrittenAndReadInAnotherWorld(@ForAll long seed) {
        Scene scene = new Scene(tableFor(seed), seed, 0, 1);
        Scene other = new Scene(tableFor(seed), seed, 0, 1);
        Snapshot written = null;
        Snapshot read = null;
        for (int beat = 0; beat < 60; beat++) {
            Snapshot next = scene.world.snapshot();
            read = other.world.read(next.toBytes(written), read, scene.world::kind);
            written = next;
            other.world.restore(read);
            scene.beat(50);
            other.beat(7);
            assertThat(other.world.hash()).isEqualTo(scene.world.hash());
            assertThat(other.world.awake()).isEqualTo(scene.world.awake());
        }
    }

    @Property(tries = 200, seed = "4")
    void damagedBytesAreRefusedOrGiveAWorldThatRuns(@ForAll long seed) {
        Scene scene = new Scene(TestTables.USUAL, seed, 0, 1);
        IntStream.range(0, 15).forEach(beat -> scene.beat(50));
        byte[] bytes = scene.world.snapshot().toBytes(null);
        Random random = new Random(seed);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        assertThatThrownBy(
                        () -> scene.world.read(Arrays.copyOf(bytes, bytes.length / 2), null, thing -> TestKinds.GRASS))
                .isInstanceOf(IllegalArgumentException.class);
        try {
            scene.world.restore(scene.world.read(bytes, null, thing -> TestKinds.GRASS));
        } catch (IllegalArgumentException refused) {
            return;
        }
        int beats = scene.world.beats();
        scene.world.beat();
        assertThat(scene.world.beats()).isEqualTo(beats + 1);
    }

    @Property(tries = 40, seed = "2")
    void afterARestoreInTheSameWorldOrAnother(@ForAll long seed, @ForAll @IntRange(max = 59) int from) {
        RuleTable table = tableFor(seed);
        Scene scene = new Scene(table, seed, 0, 1);
        List<Snapshot> snapshots = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (int beat = 0; beat < 100; beat++) {
            snapshots.add(scene.world.snapshot());
            scene.beat(50);
            after.add(scene.world.hash() + " " + scene.world.awake());
        }
        assertThat(after).doesNotHaveDuplicates();
        for (Scene resumed : List.of(scene, new Scene(table, seed, 0, 1))) {
            resumed.world.work(7);
            resumed.world.restore(snapshots.get(from));
            for (int beat = from; beat < 100; beat++) {
                resumed.beat(50);
                assertThat(resumed.world.hash() + " " + resumed.world.awake()).isEqualTo(after.get(beat));
            }
        }
    }
}
