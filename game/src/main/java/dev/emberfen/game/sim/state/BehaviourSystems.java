package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.thing.Behaviour;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The registry of a world's behaviour systems, keyed by behaviour class. */
public final class BehaviourSystems {
    /** One call of a system. */
    public interface Call {
        void on(BehaviourSystem<Behaviour> system, Thing thing, Behaviour behaviour);
    }

    /** For behaviours that the core runs itself: the hero and the exit. */
    private static final BehaviourSystem<Behaviour> NO_OP = new BehaviourSystem<>() {};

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
        return (BehaviourSystem<Behaviour>) byBehaviour.getOrDefault(behaviour.getClass(), NO_OP);
    }

    /** In the order of the features. */
    public Collection<BehaviourSystem<?>> all() {
        return byBehaviour.values();
    }

    /**
     * Calls the system of each of a thing's behaviours with the latest version of the thing. Stops if it is removed.
     */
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
