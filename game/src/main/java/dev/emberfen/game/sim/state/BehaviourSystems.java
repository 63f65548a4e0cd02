package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.thing.Behaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The registry of a world's behaviour systems, keyed by behaviour class. */
public final class BehaviourSystems {
    /** One call of a system. */
    public interface Call {
        void on(BehaviourSystem<Behaviour> system, Thing thing, Behaviour behaviour);
    }

    /** For behaviours that the core runs itself: the hero and the exit. */
    private static final BehaviourSystem<Behaviour> NO_OP = new BehaviourSystem<>() {};

    private final ThingStore things;
    private final List<BehaviourSystem<?>> all = new ArrayList<>();
    // Searched in turn, which for so few is quicker than a map.
    private Class<?>[] classes = new Class<?>[0];
    private BehaviourSystem<?>[] systems = new BehaviourSystem<?>[0];

    BehaviourSystems(ThingStore things) {
        this.things = things;
    }

    public <B extends Behaviour> void add(Class<B> behaviour, BehaviourSystem<B> system) {
        all.add(system);
        systems = all.toArray(systems);
        classes = Arrays.copyOf(classes, all.size());
        classes[all.size() - 1] = behaviour;
    }

    @SuppressWarnings("unchecked") // A system is filed under the class of its behaviour.
    public BehaviourSystem<Behaviour> of(Behaviour behaviour) {
        Class<?> wanted = behaviour.getClass();
        for (int index = 0; index < classes.length; index++) {
            if (classes[index] == wanted) {
                return (BehaviourSystem<Behaviour>) systems[index];
            }
        }
        return NO_OP;
    }

    /** In the order of the features. */
    public List<BehaviourSystem<?>> all() {
        return all;
    }

    /** The hero's walking speed, once each system has had its say. */
    public float heroSpeed(float speed) {
        float changed = speed;
        for (BehaviourSystem<?> system : systems) {
            changed *= system.heroSpeedFactor();
        }
        return changed;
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
