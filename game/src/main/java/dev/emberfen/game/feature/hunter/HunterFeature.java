package dev.emberfen.game.feature.hunter;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.ScriptReader;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code hunt}: an enemy that patrols, chases and charges. */
public record HunterFeature() implements Feature<Hunter> {
    @Override
    public String name() {
        return "hunt";
    }

    @Override
    public Class<Hunter> behaviourClass() {
        return Hunter.class;
    }

    @Override
    public List<String> keys() {
        return List.of("walk", "chase", "sight", "view", "thinks", "touch", "heel", "charge");
    }

    @Override
    public Hunter read(YamlFields fields, NameResolver names) {
        return new Hunter(
                fields.number("walk", 1.1f, 0.1f, 8),
                fields.number("chase", 2.2f, 0.1f, 8),
                fields.number("sight", 5, 0, Behaviour.MAX_REACH),
                fields.number("view", 90, 1, 360),
                fields.number("thinks", 2.5f, Behaviour.MIN_SECONDS, Behaviour.MAX_SECONDS),
                fields.integer("touch", 1, 0, 100),
                fields.number("heel", 0, 0, Behaviour.MAX_REACH),
                fields.find("charge").map(HunterFeature::charge).orElse(null),
                List.of());
    }

    @Override
    public List<String> legendKeys() {
        return List.of("route");
    }

    @Override
    public Hunter withLegend(Hunter defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return defaults.along(entry.list("route").stream()
                .map(stop -> ScriptReader.tile(stop, stop.name(), terrain))
                .toList());
    }

    @Override
    public List<String> soundCategories() {
        return List.of("hunter", "charger");
    }

    @Override
    public BehaviourState startState(Hunter behaviour, Spawn spawn) {
        return new HunterState(
                HunterState.Stance.PATROLLING,
                spawn.tick(),
                List.of(),
                0,
                Vec3.ZERO,
                0,
                new HunterState.Post(spawn.tile(), spawn.facing()));
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(HunterState.CODEC);
    }

    @Override
    public BehaviourSystem<Hunter> system(CoreSystems core) {
        return new HunterSystem(
                core.world,
                core.walker,
                core.paths,
                core.vision,
                new ChargeAttack(core.world, core.walker, core.ramming),
                core.health);
    }

    @Override
    public Optional<String> soundCategoryOf(Hunter hunter) {
        return Optional.of(hunter.charge() == null ? "hunter" : "charger");
    }

    /** The hero can lure it by showing itself on any side. */
    @Override
    public void offerMoves(Thing thing, Hunter hunter, SearchMoves moves) {
        Direction.ALL.forEach(direction ->
                moves.waitNear(thing.position().plus(direction.vector().times(hunter.sight() - 1))));
    }

    private static Hunter.Charge charge(YamlValue value) {
        YamlFields fields = value.fields("after", "distance", "speed", "impact");
        return new Hunter.Charge(
                fields.number("after", 1.5f, 0, Behaviour.MAX_SECONDS),
                fields.number("distance", 6, 1, Behaviour.MAX_REACH),
                fields.number("speed", 8, 1, 12),
                fields.integer("impact", 3, 1, 3));
    }
}
