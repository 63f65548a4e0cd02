package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code weather}, which runs a round of Windfall. */
public record WeatherFeature() implements Feature<Weather> {
    @Override
    public String name() {
        return "weather";
    }

    @Override
    public Class<Weather> behaviourClass() {
        return Weather.class;
    }

    @Override
    public List<String> keys() {
        return List.of("clock", "ceiling", "jitter", "haste", "every", "warning", "lasts", "force");
    }

    @Override
    public Weather read(YamlFields fields, NameResolver names) {
        return new Weather(
                fields.number("clock", 0, 0, 3600),
                fields.number("ceiling", 5.5f, 3, 12),
                fields.number("jitter", 0.15f, 0, 0.5f),
                fields.number("haste", 1.5f, 1, 2),
                new Weather.Gusts(
                        fields.number("every", 14, 1, Behaviour.MAX_SECONDS),
                        fields.number("warning", 2, Behaviour.MIN_SECONDS, 10),
                        fields.number("lasts", 3, Behaviour.MIN_SECONDS, 30),
                        fields.number("force", 1.2f, 0, 20)));
    }

    @Override
    public BehaviourState startState(Weather behaviour, Spawn spawn) {
        return RoundState.INITIAL;
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(RoundState.CODEC);
    }

    @Override
    public BehaviourSystem<Weather> system(CoreSystems core) {
        World world = core.world;
        Arena arena = Arena.of(world.level).orElse(null);
        if (arena == null) {
            return new BehaviourSystem<>() {};
        }
        Round round = new Round(world, arena);
        return new RoundSystem(
                world,
                arena,
                round,
                new PropSpawner(world, arena, core.spawner),
                new PropContacts(world, arena, round, core.spawner, core.health));
    }
}
