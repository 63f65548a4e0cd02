package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BehaviourType;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Makes the state that a behaviour starts with. */
public interface StateFactory<B extends Behaviour> extends BehaviourType<B> {
    /** Where and when a thing appears. {@code random} draws a number below its argument from the world's own source. */
    record Spawn(Tile tile, float facing, int tick, IntUnaryOperator random) {}

    default BehaviourState startState(B behaviour, Spawn spawn) {
        return behaviour instanceof Behaviour.Machine ? new MachineState.Switch(false) : new BehaviourState.None();
    }

    /** One for each of a thing's behaviours. */
    static List<BehaviourState> startStates(ThingType type, FeatureSet features, Spawn spawn) {
        return type.behaviours().stream()
                .map(behaviour -> features.typeOf(behaviour) instanceof StateFactory<Behaviour> factory
                        ? factory.startState(behaviour, spawn)
                        : behaviour instanceof Behaviour.Hero ? HeroState.INITIAL : new BehaviourState.None())
                .toList();
    }
}
