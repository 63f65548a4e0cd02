package dev.emberfen.game.feature.launcher;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code launch}: a machine that throws things. */
public record LauncherFeature() implements Feature<Launcher> {
    @Override
    public String name() {
        return "launch";
    }

    @Override
    public Class<Launcher> behaviourClass() {
        return Launcher.class;
    }

    @Override
    public List<String> keys() {
        return List.of("fires", "every", "reach");
    }

    @Override
    public Launcher read(YamlFields fields, NameResolver names) {
        return withOverrides(new Launcher(names.thing(fields.get("fires")), 3, 4), fields, names);
    }

    @Override
    public List<String> legendKeys() {
        return List.of("reach", "every", "fires");
    }

    @Override
    public Launcher withLegend(Launcher defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return withOverrides(defaults, entry, names);
    }

    @Override
    public List<String> soundCategories() {
        return List.of("launcher");
    }

    @Override
    public BehaviourState startState(Launcher behaviour, Spawn spawn) {
        return new LauncherState(false, 0, List.of());
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(LauncherState.CODEC);
    }

    @Override
    public BehaviourSystem<Launcher> system(CoreSystems core) {
        return new LauncherSystem(core.world, core.reach, core.spawner);
    }

    private static Launcher withOverrides(Launcher defaults, YamlFields fields, NameResolver names) {
        return new Launcher(
                fields.find("fires").map(names::thing).orElse(defaults.thing()),
                fields.number("every", defaults.every(), Behaviour.MIN_SECONDS, Behaviour.MAX_SECONDS),
                fields.number("reach", defaults.reach(), 1, Behaviour.MAX_REACH));
    }
}
