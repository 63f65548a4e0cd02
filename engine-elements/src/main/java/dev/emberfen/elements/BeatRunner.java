package dev.emberfen.elements;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.util.SlotSet;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.field.manager.GatherPhase;
import dev.emberfen.elements.field.manager.PendingHit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs one beat (one step of the world), whole or in slices: first {@link GatherPhase}, then {@link CommitPhase} for
 * each affected thing in slot order.
 */
final class BeatRunner {
    private final WorldState world;
    private final StateReader reader;
    private final GatherPhase gather;
    private final EventRecorder recorder;
    private final CommitPhase commit;
    private final RelayCommit relayCommit;
    private final PendingInput currentInput = new PendingInput();
    private final List<PendingHit> delivered = new ArrayList<>();
    private boolean open;
    private boolean committing;
    private int nextSlot;
    private int nextOffer;

    BeatRunner(WorldState world, StateReader reader, Sight sight) {
        this.world = world;
        this.reader = reader;
        gather = new GatherPhase(world.sensors, world.elements, sight, world.slots);
        CauseFinder causes = new CauseFinder(world, currentInput.hits);
        recorder = new EventRecorder(world, causes);
        commit = new CommitPhase(world, causes, recorder, delivered);
        relayCommit = new RelayCommit(world, causes, recorder);
    }

    boolean isOpen() {
        return open;
    }

    /** The hits and offers that this beat is working on. */
    PendingInput currentInput() {
        return currentInput;
    }

    void begin(boolean recording, @Nullable LinkFilter filter) {
        open = true;
        committing = false;
        nextSlot = 0;
        nextOffer = 0;
        for (int i = 0; i < world.input.hits.size(); i++) {
            currentInput.hits.add(world.input.hits.get(i));
        }
        for (int i = 0; i < world.input.offers.size(); i++) {
            PendingInput.Offer offer = world.input.offers.get(i);
            if (world.slots.slotOf(offer.thing()) >= 0) {
                currentInput.offers.add(offer);
            }
        }
        world.input.clear();
        currentInput.sortOffers();
        recorder.begin(recording);
        commit.filterLinks(filter);
        gather.begin(currentInput.hits);
    }

    /** Returns the units done. {@code keepCopies} is needed only if the world can be queried before the beat ends. */
    int work(int budget, boolean keepCopies) {
        int units = gather.work(budget);
        SlotSet active = world.sensors.activeSensors();
        if (!committing && gather.done()) {
            committing = true;
            world.changed.addAll(active);
        }
        boolean hasRelays = world.sensors.relays().isInUse();
        int buffSlot = nextSlotWithBuffWork();
        for (; units < budget; units++) {
            int slot = Math.min(buffSlot, active.next(nextSlot));
            if (slot == SlotSet.NONE) {
                break;
            }
            if (keepCopies) {
                reader.copyBeforeCommit(slot);
            }
            boolean conducts = hasRelays && gather.takeInRelayed(slot, world.beat);
            if (slot == buffSlot) {
                while (nextOfferedSlot() == slot) {
                    commit.offerByHost(currentInput.offers.get(nextOffer++).buff());
                }
                commit.run(slot, true);
                world.changed.add(slot);
                buffSlot = nextSlotWithBuffWork();
            } else {
                commit.run(slot, false);
            }
            if (conducts) {
                relayCommit.run(slot);
            }
            nextSlot = slot + 1;
        }
        return units;
    }

    boolean isWorkDone() {
        return gather.done()
                && nextSlotWithBuffWork() == SlotSet.NONE
                && world.sensors.activeSensors().next(nextSlot) == SlotSet.NONE;
    }

    /** Does whatever work is left and makes the results visible. The events are good until the next beat begins. */
    List<Event> end() {
        while (!isWorkDone()) {
            work(Integer.MAX_VALUE, false);
        }
        for (int i = 0; i < delivered.size(); i++) {
            world.input.hits.add(delivered.get(i));
        }
        delivered.clear();
        currentInput.clear();
        reader.endBeat();
        world.sensors.endBeat();
        world.beat++;
        open = false;
        return recorder.events();
    }

    /** The lowest slot that has a buff due or an offer from the host. */
    private int nextSlotWithBuffWork() {
        return Math.min(world.buffs.firstDueSlot(world.beat + 1), nextOfferedSlot());
    }

    private int nextOfferedSlot() {
        return nextOffer < currentInput.offers.size()
                ? currentInput.offers.get(nextOffer).thing().slot()
                : SlotSet.NONE;
    }
}
