package dev.emberfen.game.sim.state;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What things' traits and states do while they last. It is asked for all the time, so it is kept until a state changes. */
final class HeldEffects {
    /** One type of thing with one set of states. All such things share it. */
    static final class Held {
        final ThingType type;
        final List<Buff> states;
        final Effect[] effects;
        final List<Effect.Emit> emissions;
        final boolean isFloor;
        final boolean isStill;
        final float speedFactor;

        private Held(ThingType type, List<Buff> states) {
            this.type = type;
            this.states = List.copyOf(states);
            List<Effect> all = new ArrayList<>();
            for (String trait : type.traits()) {
                all.addAll(type.effects(Trigger.WHILE, trait));
            }
            for (Buff state : states) {
                all.addAll(type.effects(Trigger.WHILE, state.name()));
            }
            all.removeIf(effect -> !type.continuousEffectTypes().contains(effect.getClass()));
            effects = all.toArray(new Effect[0]);
            emissions = List.copyOf(of(Effect.Emit.class));
            isFloor = has(Effect.Floor.class);
            isStill = has(Effect.Still.class);
            float factor = 1;
            for (Effect.Speed speed : of(Effect.Speed.class)) {
                factor *= speed.factor();
            }
            speedFactor = Math.max(Effect.Speed.SLOWEST, Math.min(Effect.Speed.FASTEST, factor));
        }

        boolean has(Class<? extends Effect> effectClass) {
            for (Effect effect : effects) {
                if (effect.getClass() == effectClass) {
                    return true;
                }
            }
            return false;
        }

        <T extends Effect> List<T> of(Class<T> effectClass) {
            if (!has(effectClass)) {
                return List.of();
            }
            List<T> found = new ArrayList<>(2);
            for (Effect effect : effects) {
                if (effect.getClass() == effectClass) {
                    found.add(effectClass.cast(effect));
                }
            }
            return found;
        }
    }

    private final ElementWorld elements;
    private final ThingStore things;
    private final IdentityHashMap<ThingType, List<Held>> known = new IdentityHashMap<>();
    /** By the slot of a thing's handle. */
    private @Nullable Held[] bySlot = new Held[0];

    private @Nullable Handle[] handles = new Handle[0];

    HeldEffects(ElementWorld elements, ThingStore things) {
        this.elements = elements;
        this.things = things;
        elements.listen(this::onEvent);
    }

    @SuppressWarnings("ReferenceEquality") // It only saves work: an equal type is looked up again.
    Held of(Thing thing) {
        int slot = thing.handle().slot();
        Held held = slot < bySlot.length ? bySlot[slot] : null;
        return held != null && held.type == thing.type() && thing.handle().equals(handles[slot]) ? held : lookUp(thing);
    }

    private Held lookUp(Thing thing) {
        int slot = thing.handle().slot();
        if (slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * slot + 1);
            handles = Arrays.copyOf(handles, bySlot.length);
        }
        Held held = shared(thing.type(), elements.states(thing.handle()));
        bySlot[slot] = held;
        handles[slot] = thing.handle();
        return held;
    }

    private Held shared(ThingType type, List<Buff> states) {
        List<Held> variants = known.computeIfAbsent(type, any -> new ArrayList<>());
        for (int index = 0; index < variants.size(); index++) {
            if (variants.get(index).states.equals(states)) {
                return variants.get(index);
            }
        }
        variants.add(new Held(type, states));
        return variants.get(variants.size() - 1);
    }

    private void onEvent(Event event) {
        if (event instanceof Event.BuffAdded || event instanceof Event.BuffEnded) {
            refresh(event.thing().slot());
        }
    }

    /** Call when the things and the elements have been restored. */
    void refreshAll() {
        for (int slot = 0; slot < bySlot.length; slot++) {
            refresh(slot);
        }
    }

    private void refresh(int slot) {
        Held was = slot < bySlot.length ? bySlot[slot] : null;
        if (was != null) {
            Thing thing = things.find(requireNonNull(handles[slot]));
            bySlot[slot] = null;
            if (thing != null && lookUp(thing).isFloor != was.isFloor) {
                things.changes().touch(thing);
            }
        }
    }
}
