package dev.emberfen.elements;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.field.manager.Gathering;
import dev.emberfen.elements.field.manager.PendingHit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The beat under way: gathers, then commits the things concerned in slot order, a slice at a time. */
final class Beat {
    private final Store store;
    private final Readings readings;
    private final Gathering gathering;
    private final Journal journal;
    private final Commit commit;
    private final Inbox taken = new Inbox();
    private final List<PendingHit> delivered = new ArrayList<>();
    private boolean open;
    private boolean committing;
    private int nextSlot;
    private int nextOffer;

    Beat(Store store, Readings readings, Sight sight) {
        this.store = store;
        this.readings = readings;
        gathering = new Gathering(store.sensors, store.elements, sight, store.slots);
        journal = new Journal(store);
        commit = new Commit(store, journal, delivered);
    }

    boolean isOpen() {
        return open;
    }

    /** The hits and offers that this beat is working on. */
    Inbox taken() {
        return taken;
    }

    void begin(boolean recording, @Nullable LinkFilter filter) {
        open = true;
        committing = false;
        nextSlot = 0;
        nextOffer = 0;
        for (int i = 0; i < store.inbox.hits.size(); i++) {
            taken.hits.add(store.inbox.hits.get(i));
        }
        for (int i = 0; i < store.inbox.offers.size(); i++) {
            Inbox.Offer offer = store.inbox.offers.get(i);
            if (store.slots.slotOf(offer.thing()) >= 0) {
                taken.offers.add(offer);
            }
        }
        store.inbox.clear();
        taken.sortOffers();
        journal.begin(recording, taken.hits);
        commit.filterLinks(filter);
        gathering.begin(taken.hits);
    }

    /** Returns the units done. Copies are needed only if somebody can look before the beat ends. */
    int work(int budget, boolean keepCopies) {
        int units = gathering.work(budget);
        SlotSet restless = store.sensors.restless();
        if (!committing && gathering.done()) {
            committing = true;
            store.changed.addAll(restless);
        }
        int eventful = eventfulSlot();
        for (; units < budget; units++) {
            int slot = Math.min(eventful, restless.next(nextSlot));
            if (slot == SlotSet.NONE) {
                break;
            }
            if (keepCopies) {
                readings.keep(slot);
            }
            if (slot == eventful) {
                while (offeredSlot() == slot) {
                    commit.offerByHost(taken.offers.get(nextOffer++).buff());
                }
                commit.run(slot, true);
                store.changed.add(slot);
                eventful = eventfulSlot();
            } else {
                commit.run(slot, false);
            }
            nextSlot = slot + 1;
        }
        return units;
    }

    boolean isWorkDone() {
        return gathering.done()
                && eventfulSlot() == SlotSet.NONE
                && store.sensors.restless().next(nextSlot) == SlotSet.NONE;
    }

    /** Does whatever work is left and makes the results visible. The events are good until the next beat begins. */
    List<Event> end() {
        while (!isWorkDone()) {
            work(Integer.MAX_VALUE, false);
        }
        for (int i = 0; i < delivered.size(); i++) {
            store.inbox.hits.add(delivered.get(i));
        }
        delivered.clear();
        taken.clear();
        readings.endBeat();
        store.sensors.endBeat();
        store.beat++;
        open = false;
        return journal.events();
    }

    /** The lowest slot that has a buff due or an offer from the host. */
    private int eventfulSlot() {
        return Math.min(store.buffs.firstDueSlot(store.beat + 1), offeredSlot());
    }

    private int offeredSlot() {
        return nextOffer < taken.offers.size()
                ? taken.offers.get(nextOffer).thing().slot()
                : SlotSet.NONE;
    }
}
