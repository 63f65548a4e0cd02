package dev.emberfen.game.sim.signal;

import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Tracks which senders and signals are on. A signal is on while all its senders are. */
public final class Signals implements SignalView {
    private static final int ON = Integer.MAX_VALUE;
    private static final int LATCHED = ON - 1;

    private final World world;
    /** Each sender's index in {@link #offTicks}, by its id. */
    private final int[] indexById;

    private final List<Integer> senderIds = new ArrayList<>();
    private final Predicate<String> isOn = this::isOn;

    private final Map<String, List<Integer>> bySignal = new HashMap<>();
    private final BitSet sendsWhenGone = new BitSet();

    /** The id of each thing that is kept, by the fact that says so. It comes on as the thing is taken. */
    private final Map<String, Integer> keptByFact = new HashMap<>();
    /** For each sender, the tick from which it is off. */
    private List<Integer> offTicks;

    public Signals(World world, List<Placement> placements) {
        this.world = world;
        indexById = new int[placements.size()];
        Arrays.fill(indexById, -1);
        for (int id = 0; id < placements.size(); id++) {
            String name = placements.get(id).id();
            if (name != null && placements.get(id).type().has(Behaviour.Kept.class)) {
                keptByFact.put(Facts.Kind.KEPT.of(name), id);
            }
            Optional<String> signal = placements.get(id).wiring().sends();
            if (signal.isPresent()) {
                bySignal.computeIfAbsent(signal.get(), key -> new ArrayList<>()).add(id);
                indexById[id] = senderIds.size();
                senderIds.add(id);
                sendsWhenGone.set(id, !placements.get(id).type().canSendSignal());
            }
        }
        offTicks = Collections.nCopies(senderIds.size(), 0);
    }

    @Override
    public boolean isOn(String signal) {
        List<Integer> senders = bySignal.getOrDefault(signal, List.of());
        for (int index = 0; index < senders.size(); index++) {
            if (!isSending(senders.get(index))) {
                return false;
            }
        }
        return !senders.isEmpty() || isFact(signal);
    }

    private boolean isFact(String signal) {
        Thing kept = world.things.find(keptByFact.getOrDefault(signal, Thing.NONE));
        return world.level.visit().facts().contains(signal)
                || (kept != null && kept.stateOf(Behaviour.Kept.class).isTaken());
    }

    @Override
    public boolean isMet(Condition condition) {
        return condition.holds(isOn);
    }

    @Override
    public List<Integer> senders(String signal) {
        return Collections.unmodifiableList(bySignal.getOrDefault(signal, List.of()));
    }

    @Override
    public boolean isSending(int id) {
        return indexOf(id) >= 0 && offTicks.get(indexOf(id)) > world.tick;
    }

    private int indexOf(int id) {
        return id >= 0 && id < indexById.length ? indexById[id] : -1;
    }

    /** Updates every sender. Call once a beat, after its reactions. */
    void update() {
        for (int index = 0; index < senderIds.size(); index++) {
            int id = senderIds.get(index);
            Thing thing = world.things.find(id);
            boolean active = thing == null
                    ? sendsWhenGone.get(id)
                    : isSwitchedOn(thing) || world.has(thing, Effect.Signal.class);
            if (active != (offTicks.get(index) == ON)) {
                set(index, active ? ON : endOfHold(id, 0));
            }
        }
    }

    private static boolean isSwitchedOn(Thing thing) {
        return thing.type().has(Behaviour.Sender.class)
                ? thing.isOn(Behaviour.Sender.class)
                : thing.isOn() && thing.type().canSendSignal();
    }

    /** Turns a sender on for one beat, or for its hold time if that is longer. */
    public void pulse(int id) {
        int index = indexOf(id);
        if (index >= 0) {
            set(index, Math.max(offTicks.get(index), endOfHold(id, Ticks.PER_BEAT)));
        }
    }

    private int endOfHold(int id, int minTicks) {
        Placement placement = world.level.placements().get(id);
        double seconds = placement
                .wiring()
                .hold()
                .orElse(placement
                        .type()
                        .find(Behaviour.Sender.class)
                        .map(sender -> (double) sender.hold())
                        .orElse(0.0));
        return Double.isInfinite(seconds) ? LATCHED : world.tick + Math.max(minTicks, Ticks.of(seconds));
    }

    private void set(int index, int end) {
        List<Integer> changed = new ArrayList<>(offTicks);
        changed.set(index, end);
        offTicks = List.copyOf(changed);
    }

    public List<Integer> state() {
        return offTicks;
    }

    public void restore(List<Integer> state) {
        offTicks = state;
    }
}
