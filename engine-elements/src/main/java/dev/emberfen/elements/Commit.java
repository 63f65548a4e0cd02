package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffRunner;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.util.IntList;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SensorStore;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second half of a beat, for one thing: buffs run out, sensors move, links offer, recipes fire. */
final class Commit implements BuffRunner.Observer {
    // An offer is packed as its buff, then where it is from, then a detail. Sorting thus gives table order.
    private static final int BUFF_SHIFT = 20;
    private static final int FROM_SHIFT = 16;
    private static final int DETAIL = 0xffff;
    private static final int FROM_EXPIRY = 0;
    private static final int FROM_HOST = 1;
    private static final int FROM_ENTRY = 2;
    private static final int FROM_REPEAT = 3;
    private static final int NO_SENSOR = -1;

    private final Store store;
    private final SensorStore sensors;
    private final Journal journal;
    private final BuffRunner runner;
    private final List<PendingHit> delivered;
    private final IntList offers = new IntList();
    private @Nullable LinkFilter filter;
    private int slot;
    private int offeringSensor = NO_SENSOR;

    /** Hits that buffs deliver go to {@code delivered}. */
    Commit(Store store, Journal journal, List<PendingHit> delivered) {
        this.store = store;
        this.sensors = store.sensors.store();
        this.journal = journal;
        this.delivered = delivered;
        this.runner = new BuffRunner(store.table, store.buffs, this);
    }

    void filterLinks(@Nullable LinkFilter by) {
        filter = by;
    }

    /** Adds the host's offer to those of the next {@link #run}. */
    void offerByHost(Buff buff) {
        queue(buff, FROM_HOST, 0);
    }

    /** {@code eventful} if a buff of the slot is due, or the host has made it an offer. */
    void run(int slot, boolean eventful) {
        this.slot = slot;
        Archetype archetype = store.slots.archetype(slot);
        if (eventful) {
            runner.turnTo(slot, archetype.profile, store.beat + 1);
            expire();
        }
        int stirring = 0;
        for (int element : archetype.rig.sensed()) {
            stirring |= sense(element, archetype.links);
        }
        if (eventful || offers.size() > 0) {
            react(archetype);
        } else if (stirring == 0) {
            store.sensors.settle(slot);
        }
    }

    private void react(Archetype archetype) {
        runner.turnTo(slot, archetype.profile, store.beat + 1);
        offers.sort();
        for (int i = 0; i < offers.size(); i++) {
            resolve(offers.get(i), archetype.links);
        }
        offers.clear();
        store.sensors.switchOn(slot, archetype.propertiesOn(slot, store.buffs));
        store.sensors.settle(slot);
    }

    private void expire() {
        for (Buff state = runner.expireNext(); state != null; state = runner.expireNext()) {
            ended(state, null);
            if (state.then() != null) {
                queue(store.table.buff(state.then()), FROM_EXPIRY, state.index());
            }
        }
    }

    /** Moves one sensor on and queues its links' offers. Returns its cell, which is 0 at rest. */
    private int sense(int element, Archetype.BoundLink[] links) {
        int old = sensors.cell(slot, element);
        int cell = store.sensors.advanced(slot, element, old);
        if ((old | cell) == 0) {
            return 0;
        }
        int before = SensorStore.valueOf(old);
        int after = SensorStore.valueOf(cell);
        journal.sensed(slot, element, before, after, store.sensors.intakes());
        int age = SensorStore.ageOf(old) + 1;
        boolean waiting = false;
        boolean offered = false;
        for (int i = 0; i < links.length; i++) {
            Archetype.BoundLink link = links[i];
            if (link.element() == element && link.contains(after)) {
                boolean entered = !link.contains(before);
                if (entered || age == Beats.PER_SECOND) {
                    if (isAllowed(link.buff())) {
                        queue(link.buff(), entered ? FROM_ENTRY : FROM_REPEAT, i);
                    }
                    offered = true;
                }
                waiting = true;
            }
        }
        sensors.set(slot, element, cell, waiting && !offered ? age : 0);
        return cell;
    }

    private boolean isAllowed(Buff buff) {
        return filter == null
                || filter.allows(store.slots.handle(slot), buff.name(), journal.causeOf(store.sensors.intakes()));
    }

    private int value(int element) {
        return SensorStore.valueOf(sensors.cell(slot, element));
    }

    private void queue(Buff buff, int from, int detail) {
        offers.add((buff.index() << BUFF_SHIFT) | (from << FROM_SHIFT) | detail);
    }

    private void resolve(int offer, Archetype.BoundLink[] links) {
        Buff buff = store.table.buffs().get(offer >>> BUFF_SHIFT);
        int from = (offer >>> FROM_SHIFT) & FROM_REPEAT;
        if (from == FROM_EXPIRY) {
            journal.offerByExpiry(store.table.buffs().get(offer & DETAIL));
        } else if (from == FROM_HOST) {
            journal.offerByHost();
        } else {
            Archetype.BoundLink link = links[offer & DETAIL];
            // An earlier offer may have reset this sensor: a fire that was just doused must not relight itself.
            if (!link.contains(value(link.element()))) {
                return;
            }
            offeringSensor = link.element();
            journal.offerByLink(link.element());
        }
        if (!runner.offer(buff, from == FROM_REPEAT)) {
            journal.ranAway(slot, buff);
        }
        offeringSensor = NO_SENSOR;
    }

    @Override
    public void fired(Recipe recipe, @Nullable Recipe from) {
        journal.fired(slot, recipe, from);
    }

    @Override
    public void added(Buff buff, @Nullable Recipe from) {
        journal.added(slot, buff, from);
        List<Archetype.BoundHit> hits = store.slots.archetype(slot).hits;
        for (int i = 0; i < hits.size(); i++) {
            if (hits.get(i).buff().index() == buff.index()) {
                delivered.add(new PendingHit(
                        hits.get(i).hit(), store.sensors.position(slot), store.slots.handle(slot), null, buff.name()));
            }
        }
    }

    @Override
    public void usedUp(Buff state, Recipe by) {
        ended(state, by);
        if (offeringSensor != NO_SENSOR) {
            reset(offeringSensor, Beats.PER_SECOND, state, by);
        }
    }

    private void ended(Buff state, @Nullable Recipe by) {
        journal.ended(slot, state, by);
        for (Archetype.BoundLink link : store.slots.archetype(slot).links) {
            if (link.buff().index() == state.index()) {
                reset(link.element(), 0, state, by);
            }
        }
    }

    private void reset(int element, int numbBeats, Buff state, @Nullable Recipe by) {
        journal.reset(slot, element, value(element), state, by);
        sensors.reset(slot, element, numbBeats);
    }
}
