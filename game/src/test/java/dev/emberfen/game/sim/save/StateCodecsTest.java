package dev.emberfen.game.sim.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestArenas;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BehaviourType;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.StateFactory;
import dev.emberfen.game.sim.state.Thing;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Round-trips each state record, filled by reflection, so that a component or class that its codec omits fails here.
 */
class StateCodecsTest {
    private static final int ROUNDS = 40;

    /** No value is zero or empty, as a codec that forgot it would give that back. */
    private static Object sample(Type type, Random random) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            return List.of(
                    sample(list.getActualTypeArguments()[0], random), sample(list.getActualTypeArguments()[0], random));
        }
        Class<?> kind = (Class<?>) type;
        if (kind.isEnum()) {
            return kind.getEnumConstants()[random.nextInt(kind.getEnumConstants().length)];
        } else if (kind.isSealed()) {
            return sample(kind.getPermittedSubclasses()[random.nextInt(kind.getPermittedSubclasses().length)], random);
        } else if (!kind.isRecord()) {
            return Map.<Class<?>, Object>of(
                            int.class,
                            random.nextInt(1, 900),
                            Integer.class,
                            random.nextInt(1, 900),
                            float.class,
                            random.nextFloat(0.01f, 1),
                            boolean.class,
                            random.nextBoolean(),
                            String.class,
                            "text " + random.nextInt())
                    .get(kind);
        }
        List<Object> parts = new ArrayList<>();
        for (RecordComponent component : kind.getRecordComponents()) {
            parts.add(sample(component.getGenericType(), random));
        }
        var constructor = kind.getDeclaredConstructor(Stream.of(kind.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(parts.toArray());
    }

    private static <T> void assertRoundTrips(Class<T> type, Codec<T> codec) throws ReflectiveOperationException {
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            T value = type.cast(sample(type, random));
            assertThat(codec.read(JsonParser.parseString(codec.write(value).toString())))
                    .isEqualTo(value);
        }
    }

    private static <S extends BehaviourState> void assertRoundTrips(StateCodec<S> codec)
            throws ReflectiveOperationException {
        assertRoundTrips(codec.stateClass(), codec.codec());
    }

    @Test
    void coreStateRoundTrips() throws ReflectiveOperationException {
        assertRoundTrips(Motion.class, MotionCodec.MOTION);
        assertRoundTrips(Health.class, CoreCodecs.HEALTH);
        assertRoundTrips(Command.class, CoreCodecs.COMMAND);
        assertRoundTrips(Outcome.class, CoreCodecs.OUTCOME);
        assertRoundTrips(RespreadLimit.Entry.class, CoreCodecs.RESPREAD);
    }

    static Stream<String> behaviours() {
        return Features.ALL.behaviourTypes().stream().map(BehaviourType::name);
    }

    @ParameterizedTest
    @MethodSource("behaviours")
    void eachBehavioursStateHasACodecAndRoundTrips(String name) throws ReflectiveOperationException {
        Predicate<Behaviour> named =
                behaviour -> Features.ALL.typeOf(behaviour).name().equals(name);
        ThingType type = Stream.of(TestLevels.RULES, TestArenas.PACK.rules())
                .flatMap(rules -> rules.things().values().stream())
                .filter(each -> each.behaviours().stream().anyMatch(named))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no built-in thing has the behaviour " + name));
        Behaviour behaviour =
                type.behaviours().stream().filter(named).findFirst().orElseThrow();
        StateCodec<?> codec = CoreCodecs.stateCodecOf(behaviour, Features.ALL);

        assertThat(StateFactory.startStates(
                        type, Features.ALL, new StateFactory.Spawn(new Tile(1, 1), 0, 0, bound -> 0)))
                .element(type.behaviours().indexOf(behaviour))
                .isInstanceOf(codec.stateClass());
        assertRoundTrips(codec);
    }

    @Test
    void aThingRoundTrips() throws ReflectiveOperationException {
        Level level = TestLevels.level("@s");
        Thing sheep = TestLevels.one(new Simulation(level), "sheep");
        Random random = new Random(1);
        Thing changed = new Thing(
                sheep.id(),
                sheep.type(),
                new Handle(3, 4),
                new Vec3(1, 2, 3),
                0.5f,
                new Motion.Walking(new Vec3(4, 5, -0f)),
                List.of((BehaviourState) sample(sheep.states().get(0).getClass(), random)),
                (Health) sample(Health.class, random),
                "crate");
        assertThat(new ThingCodec(level).read(new ThingCodec(level).write(changed), 0))
                .isEqualTo(changed);
    }

    record Forgetful(int kept, int lost) implements BehaviourState {}

    @Test
    void aCodecThatLeavesAComponentOutIsCaught() {
        StateCodec<Forgetful> codec = StateCodec.of(
                Forgetful.class,
                (state, out) -> out.integer("kept", state.kept()),
                in -> new Forgetful(in.integer("kept"), 0));
        assertThatThrownBy(() -> assertRoundTrips(codec)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> codec.write(new BehaviourState.None()))
                .hasMessageContaining("there is no codec for the state");
    }
}
