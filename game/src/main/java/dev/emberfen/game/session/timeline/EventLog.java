package dev.emberfen.game.session.timeline;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every event of a play, indexed by thing, so that causes can be traced back from any moment. */
public final class EventLog {
    /** {@code order} is its place among all entries. */
    public record LoggedEvent(int order, int tick, SimEvent event) {}

    private final List<LoggedEvent> all = new ArrayList<>();
    private final Map<Handle, List<LoggedEvent>> byThing = new HashMap<>();
    private final Map<Handle, Thing> atFirst = new HashMap<>();

    EventLog(List<Thing> things) {
        things.forEach(thing -> atFirst.put(thing.handle(), thing));
    }

    void note(int tick, List<SimEvent> events) {
        for (SimEvent event : events) {
            LoggedEvent entry = new LoggedEvent(all.size(), tick, event);
            all.add(entry);
            byThing.computeIfAbsent(event.thing().handle(), handle -> new ArrayList<>())
                    .add(entry);
        }
    }

    void forgetAfter(int tick) {
        while (!all.isEmpty() && all.get(all.size() - 1).tick() > tick) {
            List<LoggedEvent> own = requireNonNull(
                    byThing.get(all.remove(all.size() - 1).event().thing().handle()));
            own.remove(own.size() - 1);
        }
    }

    /** What has happened to one thing up to a tick, the latest first. */
    public Stream<LoggedEvent> of(Handle thing, int tick) {
        return backward(byThing.getOrDefault(thing, List.of()), tick);
    }

    /** Likewise for all things. */
    public Stream<LoggedEvent> upTo(int tick) {
        return backward(all, tick);
    }

    private static Stream<LoggedEvent> backward(List<LoggedEvent> entries, int tick) {
        return IntStream.iterate(entries.size() - 1, index -> index >= 0, index -> index - 1)
                .mapToObj(entries::get)
                .dropWhile(entry -> entry.tick() > tick);
    }

    /** A thing as it was last seen by a tick. */
    public Optional<Thing> lastSeen(Handle thing, int tick) {
        return of(thing, tick)
                .findFirst()
                .map(entry -> entry.event().thing())
                .or(() -> Optional.ofNullable(atFirst.get(thing)));
    }
}
