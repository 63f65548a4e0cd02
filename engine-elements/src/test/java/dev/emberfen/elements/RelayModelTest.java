package dev.emberfen.elements;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Intake;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Sight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

/** Holds conduction in random scenes to {@link RelayModel}, and to what must be true of any circuit. */
class RelayModelTest {
    /** Shows just what a sensor received in the last beat. */
    private record Meter(String name, List<Band> bands) implements Element {
        @Override
        public int next(int value, Intake intake) {
            return read(intake.fromProperties(), intake.fromHits());
        }

        static int read(int fromProperties, int fromHits) {
            return fromProperties + 37 * fromHits;
        }
    }

    private record Type(Kind kind, @Nullable Sensor sensor, int emits) {
        static Type of(@Nullable Sensor sensor, int emits, boolean metal) {
            Kind kind = Kind.named("thing")
                    .relaysWhile("wet", METER, 1.6f)
                    .relaysWhile("flammable", METER, 1.1f)
                    .lasts("wet", 0.6);
            kind = sensor == null ? kind : kind.senses(sensor);
            kind = emits == 0
                    ? kind
                    : kind.emits(new dev.emberfen.elements.field.Property(METER, emits, RelayModel.SOURCE_REACH));
            return new Type(metal ? kind.trait("flammable") : kind, sensor, emits);
        }
    }

    private static final Element METER =
            new Meter("meter", List.of(new Band("low", Integer.MIN_VALUE, 0), new Band("high", 1, Integer.MAX_VALUE)));
    private static final Sensor PLAIN = new Sensor(METER);
    private static final Type WIRE = Type.of(PLAIN, 0, true);
    private static final List<Type> PASSIVE = List.of(
            WIRE,
            WIRE,
            WIRE,
            WIRE,
            Type.of(PLAIN, 0, false),
            Type.of(new Sensor(METER, 2, 0.6f), 0, true),
            Type.of(new Sensor(METER, 0, 9), 0, true),
            Type.of(null, 0, true));
    // With the two sizes of hit, these are as many strengths as a sensor remembers exactly.
    private static final List<Type> SOURCES = List.of(Type.of(PLAIN, 10, true), Type.of(null, -30, false));
    private static final Sight WALL =
            (fromX, fromY, fromZ, toX, toY, toZ) -> (fromZ < 3.2f) == (toZ < 3.2f) || fromX < 2;
    private static final int THINGS = 60;

    private static ElementWorld newWorld() {
        return new ElementWorld(TestTables.USUAL, List.of(Elements.WIND, METER), WALL);
    }

    private static Vec3 somewhere(Random random) {
        return TestKinds.at(random.nextInt(14) / 2f, random.nextInt(14) / 2f);
    }

    private static Type anyType(Random random) {
        List<Type> types = random.nextInt(30) == 0 ? SOURCES : PASSIVE;
        return types.get(random.nextInt(types.size()));
    }

    /** A world and the model, to which the same things are done. */
    private static final class Scene {
        final RelayModel model = new RelayModel(WALL);
        final Map<RelayModel.Body, Handle> handles = new HashMap<>();
        final Random random;
        ElementWorld world = newWorld();
        List<RelayModel.Blow> blows = new ArrayList<>();

        @Nullable
        Snapshot written;

        @Nullable
        Snapshot read;

        Scene(long seed) {
            random = new Random(seed);
            IntStream.range(0, THINGS).forEach(each -> model.bodies.add(add()));
            Collections.shuffle(model.bodies, random);
        }

        RelayModel.Body add() {
            Type type = anyType(random);
            RelayModel.Body body = new RelayModel.Body(type.sensor(), type.emits(), somewhere(random));
            handles.put(body, world.add(type.kind(), body.at));
            return body;
        }

        Handle handle(RelayModel.Body body) {
            return requireNonNull(handles.get(body));
        }

        RelayModel.Body anyBody() {
            return model.bodies.get(random.nextInt(model.bodies.size()));
        }

        void beat() {
            int budget = 1 + random.nextInt(1 << random.nextInt(10));
            List<RelayModel.Blow> due = blows;
            blows = new ArrayList<>();
            assertThat(world.work(budget)).isLessThanOrEqualTo(budget);
            Runnable afterwards = meddle();
            long hash = world.hash();
            while (!world.isWorkDone()) {
                assertThat(world.work(budget)).isBetween(1, budget);
            }
            assertThat(world.hash()).as("hash within a beat").isEqualTo(hash);
            assertMatches();
            world.beat();
            model.beat(due, this::reach);
            afterwards.run();
            assertMatches();
        }

        float reach(RelayModel.Body body) {
            Handle thing = handle(body);
            return !world.contains(thing)
                    ? -1
                    : world.holds(thing, "wet") ? 1.6f : world.holds(thing, "flammable") ? 1.1f : -1;
        }

        /** Changes the world in mid-beat, and returns the same change to the model. */
        Runnable meddle() {
            RelayModel.Body body = anyBody();
            switch (random.nextInt(12)) {
                case 0 -> {
                    world.remove(handle(body));
                    return () -> model.bodies.remove(body);
                }
                case 1 -> {
                    RelayModel.Body added = add();
                    return () -> model.bodies.add(added);
                }
                case 2 -> {
                    RelayModel.Body other = anyBody();
                    world.ignore(handle(body), handle(other));
                    return () -> body.ignored = other;
                }
                case 3, 4, 5 -> {
                    Vec3 to = somewhere(random);
                    world.move(handle(body), to);
                    return () -> body.at = to;
                }
                case 6, 7 -> {
                    int amount = random.nextBoolean() ? 10 : 50;
                    world.hit(new Hit(RelayModel.SOURCE_REACH, new Dose(METER, amount)), body.at, handle(body));
                    blows.add(new RelayModel.Blow(amount, body.at, body));
                }
                default -> world.offer(handle(body), "wet");
            }
            return () -> {};
        }

        void assertMatches() {
            assertThat(model.bodies.stream()
                            .map(body -> world.value(handle(body), METER) + " "
                                    + world.relaying(handle(body)).stream()
                                            .map(each -> each.amount() + "/" + each.reach())
                                            .toList())
                            .toList())
                    .as("beat %d", world.beats())
                    .isEqualTo(model.bodies.stream()
                            .map(body -> Meter.read(body.fromProperties, body.fromHits) + " "
                                    + (body.passing == null
                                            ? List.of()
                                            : List.of(body.passing.amount() + "/" + body.reach)))
                            .toList());
        }

        /** Runs on and comes back, or moves to a new world by way of bytes. */
        void restore() {
            Snapshot snapshot = world.snapshot();
            String before = world.hash() + " " + world.awake() + " " + world.isConductionChanging();
            if (random.nextBoolean()) {
                TestKinds.run(world, random.nextInt(4));
                world.work(1 + random.nextInt(300));
                world.restore(snapshot);
            } else {
                ElementWorld other = newWorld();
                read = other.read(snapshot.toBytes(written), read, world::kind);
                written = read;
                other.restore(read);
                world = other;
            }
            assertThat(world.hash() + " " + world.awake() + " " + world.isConductionChanging())
                    .isEqualTo(before);
        }
    }

    @Property(tries = 40, seed = "1")
    void atAnyBudgetAndThroughSnapshotsItDoesWhatTheModelDoes(@ForAll long seed) {
        Scene scene = new Scene(seed);
        int passed = 0;
        for (int beat = 0; beat < 70; beat++) {
            scene.beat();
            passed += (int) scene.model.bodies.stream()
                    .filter(body -> body.passing != null)
                    .count();
            if (scene.random.nextInt(6) == 0) {
                scene.restore();
            }
        }
        assertThat(passed).isPositive();
    }

    @Property(tries = 40, seed = "2")
    void eachWireSettlesOnTheStrongestSourceThatLeadsToItAndGoesDeadWithoutThem(@ForAll long seed) {
        Random random = new Random(seed);
        ElementWorld world = newWorld();
        List<Handle> wires = Stream.generate(() -> world.add(WIRE.kind(), somewhere(random)))
                .limit(THINGS)
                .toList();
        // Ever weaker hits first, which are more than a sensor remembers exactly.
        for (int amount = 99; amount > 80; amount--) {
            world.hit(new Hit(1, new Dose(METER, amount)), somewhere(random), null);
            world.beat();
        }
        int[] expected = new int[THINGS];
        List<Handle> sources = new ArrayList<>();
        for (int amount = 1; amount <= 7; amount++) {
            Vec3 at = somewhere(random);
            sources.add(world.add(Type.of(null, amount, false).kind(), at));
            flood(world, wires, at, RelayModel.SOURCE_REACH, amount, expected);
        }
        TestKinds.run(world, 2 * THINGS);
        assertThat(world.isConductionChanging()).isFalse();
        assertThat(wires.stream()
                        .mapToInt(wire -> world.relaying(wire).stream()
                                .mapToInt(Relaying::amount)
                                .sum())
                        .toArray())
                .isEqualTo(expected);
        sources.forEach(world::remove);
        TestKinds.run(world, THINGS + 1);
        assertThat(world.awake()).isZero();
    }

    private static void flood(
            ElementWorld world, List<Handle> wires, Vec3 from, float reach, int amount, int[] amounts) {
        for (int i = 0; i < wires.size(); i++) {
            Vec3 to = world.position(wires.get(i));

            if (amounts[i] < amount
                    && to.minus(from).length() <= reach
                    && WALL.clear(from.x(), 0, from.z(), to.x(), 0, to.z())) {
                amounts[i] = amount;
                flood(world, wires, to, 1.1f, amount, amounts);
            }
        }
    }

    @Property(tries = 30, seed = "3")
    void theOrderOfRegistrationDoesNotEvenSteerAPush(@ForAll long seed) {
        Kind duct = Kind.named("duct")
                .trait("flammable")
                .senses(new Sensor(Elements.WIND))
                .relaysWhile("flammable", Elements.WIND, 1.2f);
        Random random = new Random(seed);
        List<Vec3> places = Stream.generate(() -> somewhere(random))
                .distinct()
                .limit(THINGS)
                .toList();
        List<List<String>> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            ElementWorld world = newWorld();
            List<Vec3> order = new ArrayList<>(places);
            Collections.shuffle(order, random);
            Map<Vec3, Handle> ducts = order.stream().collect(Collectors.toMap(at -> at, at -> world.add(duct, at)));
            List<String> log = new ArrayList<>();
            for (int beat = 0; beat < 15; beat++) {
                world.hit(new Hit(1, new Dose(Elements.WIND, 20 + beat % 3)), places.get(beat % 2), null);
                world.beat();
                for (Vec3 at : places) {
                    Handle thing = requireNonNull(ducts.get(at));
                    log.add(world.push(thing, Elements.WIND) + " "
                            + world.relaying(thing).stream()
                                    .map(each -> each.amount() + " "
                                            + (each.source() == null ? null : world.position(each.source())))
                                    .toList());
                }
            }
            runs.add(log);
        }
        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @Property(tries = 150, seed = "4")
    void damagedBytesAreRefusedOrGiveACircuitThatGoesDead(@ForAll long seed) {
        ElementWorld world = newWorld();
        IntStream.range(0, 9)
                .forEach(i -> world.add(WIRE.kind(), TestKinds.at((float) (i % 3), (float) Math.floorDiv(i, 3))));
        for (int beat = 0; beat < 3; beat++) {
            world.hit(new Hit(0.1f, new Dose(METER, 50)), Vec3.ZERO, null);
            world.beat();
        }
        byte[] bytes = world.snapshot().toBytes(null);
        Random random = new Random(seed);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        try {
            world.restore(world.read(bytes, null, thing -> WIRE.kind()));
        } catch (IllegalArgumentException refused) {
            return;
        }
        TestKinds.run(world, 300);
        assertThat(world.awake()).isZero();
    }
}
