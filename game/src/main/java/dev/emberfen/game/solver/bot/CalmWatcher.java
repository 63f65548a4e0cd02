package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes when a level last changed in a way that {@code wait until calm} should wait for. */
final class CalmWatcher {
    /** As often as a thing can catch a spreading state, so that a fire is always waited out. */
    private static final int COUNTED_REPEATS = RespreadLimit.MAX_RESPREADS + 1;

    /** One sort of change to one thing, such as its gaining a certain state. */
    private record Change(int thing, Class<?> sort, String name, int amount) {}

    private final SimView sim;
    private final Map<Change, Integer> repeats = new HashMap<>();

    /** The things that a relayed element has reached, by id. */
    private final BitSet inCircuit = new BitSet();

    private @Nullable List<Element> relayed;
    private int lastChangeTick;

    CalmWatcher(SimView sim) {
        this.sim = sim;
    }

    int lastChangeTick() {
        return lastChangeTick;
    }

    /** Call between steps: whatever the next one sets off is new. */
    void forgetRepeats() {
        repeats.clear();
    }

    void observe(List<SimEvent> events) {
        boolean changed = false;
        for (int index = 0; index < events.size(); index++) {
            SimEvent event = events.get(index);
            noteCircuit(event.thing());
            changed |= changeOf(event)
                    .filter(change -> counts(change, event.thing()))
                    .isPresent();
        }
        if (changed || sim.isAnythingMovingPassively()) {
            lastChangeTick = sim.tick();
        }
    }

    /** Instant buffs are ignored, as a fan gusts for ever at a thing that it cannot move. */
    private Optional<Change> changeOf(SimEvent simEvent) {
        Thing thing = simEvent.thing();
        if (simEvent.kind() == SimEvent.Kind.HURT && inCircuit.get(thing.id())) {
            return Optional.of(new Change(
                    thing.id(), simEvent.getClass(), "", thing.health().hearts()));
        }
        Event event = simEvent instanceof SimEvent.Reacted reacted ? reacted.event() : null;
        if (event instanceof Event.RelayChanged relay) {
            return Optional.of(new Change(thing.id(), relay.getClass(), relay.element(), relay.amount()));
        } else if (event instanceof Event.BuffEnded ended) {
            return Optional.of(new Change(thing.id(), ended.getClass(), ended.buff(), 0));
        }
        return event instanceof Event.BuffAdded added
                        && sim.level().rules().table().buff(added.buff()).type() == Buff.Type.STATE
                ? Optional.of(new Change(thing.id(), added.getClass(), added.buff(), 0))
                : Optional.empty();
    }

    /** A circuit never runs down, so a thing in one may go round the same states for ever. */
    private boolean counts(Change change, Thing thing) {
        return !inCircuit.get(thing.id()) || repeats.merge(change, 1, Integer::sum) <= COUNTED_REPEATS;
    }

    private void noteCircuit(Thing thing) {
        if (relayed == null) {
            relayed = sim.level().rules().things().values().stream()
                    .flatMap(ThingType::everyEffect)
                    .flatMap(effect ->
                            effect instanceof Effect.Relay relay ? Stream.of(relay.element()) : Stream.empty())
                    .distinct()
                    .toList();
        }
        for (Element element : relayed) {
            if (sim.has(thing) && thing.type().senses(element) && sim.sensed(thing, element) != 0) {
                inCircuit.set(thing.id());
            }
        }
    }
}
