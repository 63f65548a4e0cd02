package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.LinkFilter;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Stops a spreading state, such as fire, from circling a group of things for ever. A period of immunity would not be
 * enough, as a large enough group outlasts any period.
 *
 * <p>A respread (a "relapse" in the manual) is a thing catching a state that it has had before. The state carries its
 * respread count from thing to thing, and at {@link #MAX_RESPREADS} it passes only to things that have never had it. A hit or a
 * permanent source resets the count, so a player can always relight a thing.
 */
public final class RespreadLimit implements LinkFilter {
    public static final int MAX_RESPREADS = 2;

    /** A thing that has had a state, with the count that the state came with last time. It is part of a save. */
    public record Entry(Handle thing, String state, int count) {}

    private record Key(Handle thing, String state) {}

    private record Offer(int count, @Nullable Key source) {}

    private static final Comparator<Key> ORDER = Comparator.comparingInt(
                    (Key key) -> key.thing().slot())
            .thenComparingInt(key -> key.thing().generation())
            .thenComparing(Key::state);

    private final World world;
    private final Map<Key, Integer> counts = new TreeMap<>(ORDER);

    /** The current beat's offers that carry a count. */
    private final Map<Key, Offer> offers = new HashMap<>();

    private List<Entry> frozen = List.of();
    private boolean changed;

    public RespreadLimit(World world) {
        this.world = world;
    }

    @Override
    public boolean allows(Handle thing, String buff, Cause felt) {
        // A relay neither adds to a count nor starts it afresh.
        Cause cause = felt instanceof Cause.FromRelay relayed ? relayed.origin() : felt;
        if (counts.isEmpty() || cause instanceof Cause.FromHit) {
            return true;
        }
        Key key = new Key(thing, buff);
        Key source = cause instanceof Cause.FromProperty property && property.buff() != null
                ? new Key(property.source(), property.buff())
                : null;
        // Lingering heat has no source, so the thing's own count is used.
        Key counted = cause instanceof Cause.Drift ? key : source;
        int count = counted == null ? 0 : counts.getOrDefault(counted, 0) + (counts.containsKey(key) ? 1 : 0);
        if (count > 0 && count <= MAX_RESPREADS) {
            offers.put(key, new Offer(count, source));
        }
        return count <= MAX_RESPREADS;
    }

    /** Call when a beat has ended, before its events remove anything. */
    public void onBeat(List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.BuffAdded added) {
                onGained(new Key(added.thing(), added.buff()));
            } else if (event instanceof Event.BuffEnded ended) {
                Thing thing = world.things.find(ended.thing());
                if (thing != null && spreads(thing.type(), ended.buff())) {
                    changed |= counts.putIfAbsent(new Key(ended.thing(), ended.buff()), 0) == null;
                }
            }
        }
        offers.clear();
    }

    private void onGained(Key key) {
        Offer offer = offers.get(key);
        Thing thing = world.things.find(key.thing());
        if (thing != null && (offer != null || counts.containsKey(key)) && spreads(thing.type(), key.state())) {
            counts.put(key, offer == null || isPermanent(key) || isPermanent(offer.source()) ? 0 : offer.count());
            changed = true;
        }
    }

    private boolean isPermanent(@Nullable Key held) {
        return held != null
                && world.elements.contains(held.thing())
                && world.elements.beatsLeft(held.thing(), held.state()) == Beats.FOREVER;
    }

    /** Whether the thing both catches the state through a sensor and gives something off while it has it. */
    private static boolean spreads(ThingType type, String state) {
        return type.links().stream().anyMatch(link -> link.buff().equals(state))
                && type.effects(Trigger.WHILE, state).stream().anyMatch(Effect.Emit.class::isInstance);
    }

    /**
     * The entries with a count above zero, for hashing. The others only record that a state was held, which was hashed
     * at the time. Hashing them would make every replay with a fire disagree with builds that keep no such record.
     */
    public List<Entry> counted() {
        return entries().stream().filter(entry -> entry.count() > 0).toList();
    }

    /** Drops the entries of removed things, and returns the rest for a keyframe. */
    public List<Entry> freeze() {
        changed |= counts.keySet().removeIf(key -> !world.elements.contains(key.thing()));
        frozen = entries();
        changed = false;
        return frozen;
    }

    private List<Entry> entries() {
        return !changed
                ? frozen
                : counts.entrySet().stream()
                        .map(each ->
                                new Entry(each.getKey().thing(), each.getKey().state(), each.getValue()))
                        .toList();
    }

    public void restore(List<Entry> entries) {
        counts.clear();
        offers.clear();
        entries.forEach(entry -> counts.put(new Key(entry.thing(), entry.state()), entry.count()));
        frozen = entries;
        changed = false;
    }
}
