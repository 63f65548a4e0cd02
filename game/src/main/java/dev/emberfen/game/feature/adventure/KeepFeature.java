package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code keep}: a secret, a skill or a shortcut's lever. */
public record KeepFeature() implements Feature<Keep> {
    @Override
    public String name() {
        return "keep";
    }

    @Override
    public Class<Keep> behaviourClass() {
        return Keep.class;
    }

    @Override
    public List<String> keys() {
        return List.of("secret", "leaves");
    }

    @Override
    public Keep read(YamlFields fields, NameResolver names) {
        return new Keep(
                fields.flag("secret"),
                Optional.empty(),
                fields.find("leaves").map(names::model).orElse(""));
    }

    @Override
    public List<String> legendKeys() {
        return List.of("gives");
    }

    @Override
    public Keep withLegend(Keep defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return new Keep(
                defaults.isSecret(),
                entry.find("gives").map(skill -> new NameRef(skill.name(), skill.place())),
                defaults.keptModel());
    }

    @Override
    public BehaviourState startState(Keep behaviour, Spawn spawn) {
        return new KeepState(false, false);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(KeepState.CODEC);
    }

    @Override
    public BehaviourSystem<Keep> system(CoreSystems core) {
        return new KeepSystem(core.world);
    }
}
