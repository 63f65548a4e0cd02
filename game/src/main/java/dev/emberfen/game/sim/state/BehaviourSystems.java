package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.thing.Behaviour;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A world's systems, by the behaviour that each runs. */
public final class BehaviourSystems {
    /** One call of a system. */
    public interface Call {
        void on(BehaviourSystem<Behaviour> system, Thing thing, Behaviour behaviour);
    }

    /** The hero's and the exit's work is the core's own. */
    private static final BehaviourSystem<Behaviour> IDLE = new BehaviourSystem<>() {};

    private final ThingStore things;
    private final Map<Class<?>, BehaviourSystem<?>> byBehaviour = new LinkedHashMap<>();

    BehaviourSystems(ThingStore things) {
        this.things = things;
    }

    public <B extends Behaviour> void add(Class<B> behaviour, BehaviourSystem<B> system) {
        byBehaviour.put(behaviour, system);
    }

    @SuppressWarnings("unchecked") // A system is filed under the class of its behaviour.
    public BehaviourSystem<Behaviour> of(Behaviour behaviour) {
        return (BehaviourSystem<Behaviour>) byBehaviour.getOrDefault(behaviour.getClass(), IDLE);
    }

    /** In the order of the features. */
    public Collection<BehaviourSystem<?>> all() {
        return byBehaviour.values();
    }

    /** Calls the system of each of a thing's behaviours, with the thing as the one before has left it, until it is gone. */
    public void forEachBehaviour(Thing thing, Call call) {
        List<Behaviour> behaviours = thing.type().behaviours();
        for (int index = 0; index < behaviours.size(); index++) {
            Thing now = things.find(thing.id());
            if (now != null) {
                call.on(of(behaviours.get(index)), now, behaviours.get(index));
            }
        }
    }
}
