package dev.emberfen.game.feature.gate;

import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code gate}: a barrier that a signal opens. */
public record GateFeature() implements Feature<Gate> {
    @Override
    public String name() {
        return "gate";
    }

    @Override
    public Class<Gate> behaviourClass() {
        return Gate.class;
    }

    @Override
    public Gate read(YamlFields fields, NameResolver names) {
        return new Gate();
    }

    @Override
    public List<String> soundCategories() {
        return List.of("gate");
    }

    @Override
    public BehaviourState startState(Gate behaviour, Spawn spawn) {
        return new GateState(false, 0);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(GateState.CODEC);
    }

    @Override
    public BehaviourSystem<Gate> system(CoreSystems core) {
        return new GateSystem(core.world, core.footing, core.clearance, core.slides);
    }

    /** The hero can wait beside it, to slip through when it opens or to shelter behind it. */
    @Override
    public void offerMoves(Thing thing, Gate gate, SearchMoves moves) {
        Direction.ALL.forEach(direction -> moves.waitAt(thing.tile().next(direction)));
    }
}
