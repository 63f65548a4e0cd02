package dev.emberfen.elements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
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

/** Random scenes give the same result however they are sliced, ordered, mirrored or interrupted. */
class SamenessTest {
    private static final List<Kind> KINDS = List.of(
            Kinds.GRASS, Kinds.GRASS, Kinds.GRASS.holds("wet"), Kinds.GAS, Kinds.STONE, Kinds.SPRING, Kinds.FIRE);
    private static final int THINGS = 70;

    private static final class Scene {
        final ElementWorld world = new ElementWorld(Tables.USUAL);
        final Handle[] things = new Handle[THINGS];
        final long seed;
        final int mirror;

        Scene(long seed, long orderSeed, int mirror) {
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
            return Kinds.at(mirror * random.nextInt(18) / 2f, random.nextInt(18) / 2f);
        }

        /** One beat, with the host meddling after its first slice. */
        void beat(int budget) {
            SplittableRandom random = new SplittableRandom(seed * 31 + world.beats());
            assertThat(world.work(budget)).isLessThanOrEqualTo(budget);
            Handle thing = things[random.nextInt(THINGS)];
            if (world.contains(thing)) {
                switch (random.nextInt(8)) {
                    case 0 -> world.remove(thing);
                    case 1 -> world.hit(Kinds.FROST, world.position(thing), null);
                    case 2 -> world.offer(thing, "charged");
                    case 3 -> world.add(Kinds.GRASS.holds("burning"), somewhere(random));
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

    @Property(tries = 25, seed = "1")
    void atEveryBudgetAndOrderAndInAMirror(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int budget) {
        Scene whole = new Scene(seed, 0, 1);
        Scene sliced = new Scene(seed, 0, 1);
        Scene shuffledAndMirrored = new Scene(seed, seed + 1, -1);
        for (int beat = 0; beat < 130; beat++) {
            whole.beat(Integer.MAX_VALUE);
            sliced.beat(budget);
            shuffledAndMirrored.beat(budget);
            assertThat(sliced.world.hash()).isEqualTo(whole.world.hash());
            assertThat(shuffledAndMirrored.state()).isEqualTo(whole.state());
        }
    }

    @Property(tries = 25, seed = "2")
    void afterARestoreInTheSameWorldOrAnother(@ForAll long seed, @ForAll @IntRange(max = 59) int from) {
        Scene scene = new Scene(seed, 0, 1);
        List<Snapshot> snapshots = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (int beat = 0; beat < 100; beat++) {
            snapshots.add(scene.world.snapshot());
            scene.beat(50);
            after.add(scene.world.hash() + " " + scene.world.awake());
        }
        assertThat(after).doesNotHaveDuplicates();
        for (Scene resumed : List.of(scene, new Scene(seed, 0, 1))) {
            resumed.world.work(7);
            resumed.world.restore(snapshots.get(from));
            for (int beat = from; beat < 100; beat++) {
                resumed.beat(50);
                assertThat(resumed.world.hash() + " " + resumed.world.awake()).isEqualTo(after.get(beat));
            }
        }
    }
}
