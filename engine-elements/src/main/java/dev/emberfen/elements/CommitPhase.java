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

/**
 * Updates one thing in the second half of a beat: expires its buffs, updates its sensors, and resolves the buffs that
 * are offered to it.
 */
final class CommitPhase implements BuffRunner.Observer {
    // An offer is packed as its buff, then where it is from, then a detail. Sorting thus gives table order.
    private static final int BUFF_SHIFT = 20;
    private static final int FROM_SHIFT = 16;
    private static final int DETAIL = 0xffff;
    private static final int FROM_EXPIRY = 0;
    private static final int FROM_HOST = 1;
    private static final int FROM_ENTRY = 2;
    private static final int FROM_REPEAT = 3;
    private static final int NO_SENSOR = -1;

    private final WorldState world;
    private final SensorStore sensors;
    private final CauseFinder causes;
    private final EventRecorder recorder;
    private final BuffRunner runner;
    private final List<PendingHit> delivered;
    private final IntList offers = new IntList();
    private @Nullable LinkFilter filter;
    private int slot;
    private int offeringSensor = NO_SENSOR;

    /** Hits that buffs deliver go to {@code delivered}. */
    CommitPhase(WorldState world, CauseFinder causes, EventRecorder recorder, List<PendingHit> delivered) {
        this.causes = causes;
        this.world = world;
        this.sensors = world.sensors.store();
        this.recorder = recorder;
        this.delivered = delivered;
        this.runner = new BuffRunner(world.table, world.buffs, this);
    }

    void filterLinks(@Nullable LinkFilter by) {
        filter = by;
    }

    /** Adds the host's offer to those of the next {@link #run}. */
    void offerByHost(Buff buff) {
        queue(buff, FROM_HOST, 0);
    }

    /** {@code hasBuffWork} is true if one of the slot's buffs expires now, or the program has offered it one. */
    void run(int slot, boolean hasBuffWork) {
        this.slot = slot;
        ResolvedKind resolvedKind = world.slots.resolvedKind(slot);
        if (hasBuffWork) {
            runner.select(slot, resolvedKind.profile, world.beat + 1);
            expire();
        }
        int anyCell = 0;
        for (int element : resolvedKind.layout.sensedElements()) {
            anyCell |= sense(element, resolvedKind.links);
        }
        if (hasBuffWork || offers.size() > 0) {
            react(resolvedKind);
        } else if (anyCell == 0) {
            world.sensors.updateActive(slot);
        }
    }

    private void react(ResolvedKind resolvedKind) {
        runner.select(slot, resolvedKind.profile, world.beat + 1);
        offers.sort();
        for (int i = 0; i < offers.size(); i++) {
            resolve(offers.get(i), resolvedKind.links);
        }
        offers.clear();
        world.sensors.switchOn(slot, resolvedKind.propertiesOn(slot, world.buffs));
        world.sensors.updateActive(slot);
    }

    private void expire() {
        for (Buff state = runner.expireNext(); state != null; state = runner.expireNext()) {
            ended(state, null);
            if (state.then() != null) {
                queue(world.table.buff(state.then()), FROM_EXPIRY, state.index());
            }
        }
    }

    /** Updates one sensor and queues its links' offers. Returns its cell, which is 0 at rest. */
    private int sense(int element, ResolvedKind.BoundLink[] links) {
        int old = sensors.cell(slot, element);
        int cell = world.sensors.nextCell(slot, element, old);
        if ((old | cell) == 0) {
            return 0;
        }
        int before = SensorStore.valueOf(old);
        int after = SensorStore.valueOf(cell);
        recorder.sensorMoved(slot, element, before, after);
        int age = SensorStore.ageOf(old) + 1;
        boolean inLinkedBand = false;
        boolean offered = false;
        for (int i = 0; i < links.length; i++) {
            ResolvedKind.BoundLink link = links[i];
            if (link.element() == element && link.contains(after)) {
                boolean entered = !link.contains(before);
                if (entered || age == Beats.PER_SECOND) {
                    if (isAllowed(link)) {
                        queue(link.buff(), entered ? FROM_ENTRY : FROM_REPEAT, i);
                    }
                    offered = true;
                }
                inLinkedBand = true;
            }
        }
        sensors.set(slot, element, cell, inLinkedBand && !offered ? age : 0);
        return cell;
    }

    private boolean isAllowed(ResolvedKind.BoundLink link) {
        return filter == null
                || filter.allows(world.slots.handle(slot), link.buff().name(), causes.ofIntake(slot, link.element()));
    }

    private int value(int element) {
        return SensorStore.valueOf(sensors.cell(slot, element));
    }

    private void queue(Buff buff, int from, int detail) {
        offers.add((buff.index() << BUFF_SHIFT) | (from << FROM_SHIFT) | detail);
    }

    private void resolve(int offer, ResolvedKind.BoundLink[] links) {
        Buff buff = world.table.buffs().get(offer >>> BUFF_SHIFT);
        int from = (offer >>> FROM_SHIFT) & FROM_REPEAT;
        if (from == FROM_EXPIRY) {
            recorder.offerByExpiry(world.table.buffs().get(offer & DETAIL));
        } else if (from == FROM_HOST) {
            recorder.offerByHost();
        } else {
            ResolvedKind.BoundLink link = links[offer & DETAIL];
            // An earlier offer may have reset this sensor: a fire that was just doused must not relight itself.
            if (!link.contains(value(link.element()))) {
                return;
            }
            offeringSensor = link.element();
            recorder.offerByLink(link.element());
        }
        if (!runner.offer(buff, from == FROM_REPEAT)) {
            recorder.ranAway(slot, buff);
        }
        offeringSensor = NO_SENSOR;
    }

    @Override
    public void fired(Recipe recipe, @Nullable Recipe from) {
        recorder.fired(slot, recipe, from);
    }

    @Override
    public void added(Buff buff, @Nullable Recipe from) {
        recorder.added(slot, buff, from);
        List<ResolvedKind.BoundHit> hits = world.slots.resolvedKind(slot).hits;
        for (int i = 0; i < hits.size(); i++) {
            if (hits.get(i).buff().index() == buff.index()) {
                delivered.add(new PendingHit(
                        hits.get(i).hit(), world.sensors.position(slot), world.slots.handle(slot), null, buff.name()));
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
        recorder.ended(slot, state, by);
        for (ResolvedKind.BoundLink link : world.slots.resolvedKind(slot).links) {
            if (link.buff().index() == state.index()) {
                reset(link.element(), 0, state, by);
            }
        }
    }

    private void reset(int element, int cooldownBeats, Buff state, @Nullable Recipe by) {
        recorder.reset(slot, element, value(element), state, by);
        sensors.reset(slot, element, cooldownBeats);
    }
}
