package dev.emberfen.game.feature.grazer;

import dev.emberfen.game.content.level.ScriptReader;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code graze}: a creature that wanders and panics. */
public record GrazerFeature() implements Feature<Grazer> {
    @Override
    public String name() {
        return "graze";
    }

    @Override
    public Class<Grazer> behaviourClass() {
        return Grazer.class;
    }

    @Override
    public List<String> keys() {
        return List.of("walk", "roam", "greet");
    }

    @Override
    public Grazer read(YamlFields fields, NameResolver names) {
        return new Grazer(
                fields.number("walk", 0.8f, 0.1f, 8),
                fields.integer("roam", 1, 0, 16),
                fields.number("greet", 0, 0, Behaviour.MAX_REACH),
                false,
                false,
                List.of());
    }

    @Override
    public List<String> legendKeys() {
        return List.of("route", "roam", "follows", "sleeps");
    }

    @Override
    public Grazer withLegend(Grazer defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return new Grazer(
                defaults.walk(),
                entry.integer("roam", defaults.roam(), 0, 16),
                defaults.greet(),
                entry.flag("follows"),
                entry.flag("sleeps"),
                entry.list("route").stream()
                        .map(stop -> ScriptReader.tile(stop, stop.name(), terrain))
                        .toList());
    }

    @Override
    public List<String> soundCategories() {
        return List.of("grazer");
    }

    @Override
    public BehaviourState startState(Grazer behaviour, Spawn spawn) {
        return new GrazerState(
                behaviour.sleeps() ? GrazerState.Mood.SLEEPING : GrazerState.Mood.GRAZING,
                spawn.tick() + Ticks.of(2) + spawn.random().applyAsInt(Ticks.of(2)),
                List.of(),
                spawn.tile());
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(GrazerState.CODEC);
    }

    @Override
    public BehaviourSystem<Grazer> system(CoreSystems core) {
        return new GrazerSystem(
                core.world, core.walker, core.paths, new RefugeFinder(core.world, core.paths, core.hazards));
    }
}
