package dev.emberfen.game.feature.wisp;

import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.SearchMoves;
import dev.emberfen.game.sim.codec.StateCodec;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** Registers the behaviour {@code wisp}. */
public record WispFeature() implements Feature<Wisp> {
    @Override
    public String name() {
        return "wisp";
    }

    @Override
    public Class<Wisp> behaviourClass() {
        return Wisp.class;
    }

    @Override
    public Wisp read(YamlFields fields, NameResolver names) {
        return new Wisp();
    }

    @Override
    public BehaviourState startState(Wisp behaviour, Spawn spawn) {
        return new WispState(false, false);
    }

    @Override
    public Optional<StateCodec<?>> stateCodec() {
        return Optional.of(WispState.CODEC);
    }

    @Override
    public BehaviourSystem<Wisp> system(CoreSystems core) {
        return new WispSystem(core.world);
    }

    @Override
    public void offerMoves(Thing thing, Wisp wisp, SearchMoves moves) {
        if (!thing.state(WispState.class).caught()) {
            moves.waitAt(thing.tile());
        }
    }
}
