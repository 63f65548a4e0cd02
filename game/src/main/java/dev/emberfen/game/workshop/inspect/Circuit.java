package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The things from which an element would come to one thing by way of relays, as the world stands now. */
final class Circuit {
    private final SimView sim;
    private final Element element;
    /** By id: the thing itself, and each relay that leads to it. */
    private final Map<Integer, Thing> members = new LinkedHashMap<>();

    private final float longestReach;

    Circuit(SimView sim, Thing end, Element element) {
        this.sim = sim;
        this.element = element;
        longestReach = sim.level().rules().things().values().stream()
                .flatMap(type -> reaches(type.everyEffect()))
                .reduce(0f, Math::max);
        members.put(end.id(), end);
        Deque<Thing> open = new ArrayDeque<>(isRelayed() ? List.of(end) : List.of());
        while (!open.isEmpty()) {
            Thing member = open.remove();
            for (Thing other : neighbours(member)) {
                if (!contains(other) && other.type().senses(element) && feeds(other, heldBuffs(other), member)) {
                    members.put(other.id(), other);
                    open.add(other);
                }
            }
        }
    }

    boolean contains(Thing thing) {
        return members.containsKey(thing.id());
    }

    Collection<Thing> members() {
        return members.values();
    }

    /** The members that a source could reach from a point, or could with one more relay between. */
    List<Thing> membersNear(Vec3 point, float reach) {
        return sim.around(point, (int) (reach + longestReach) + 1).stream()
                .filter(this::contains)
                .toList();
    }

    /** Whether any type of thing relays the element. */
    boolean isRelayed() {
        return longestReach > 0;
    }

    /** How far from a thing a property or a relay may be, and still be felt. */
    float range(Thing thing) {
        return thing.type().sensors().stream()
                .filter(sensor -> sensor.element().equals(element))
                .map(Sensor::range)
                .findFirst()
                .orElse(Float.POSITIVE_INFINITY);
    }

    /** What keeps a thing outside the circuit from leading into it, if that is only a buff or only a sensor. */
    Optional<String> lackOf(Thing thing) {
        Predicate<List<String>> joins =
                buffs -> neighbours(thing).stream().anyMatch(member -> contains(member) && feeds(thing, buffs, member));
        if (!thing.type().senses(element)) {
            return joins.test(heldBuffs(thing))
                    ? Optional.of("has no sensor for " + element.name() + ", so it passes none on")
                    : Optional.empty();
        }
        List<String> wanted = sim.level().rules().table().buffs().stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .map(Buff::name)
                .filter(state -> joins.test(List.of(state)))
                .toList();
        return wanted.isEmpty()
                ? Optional.empty()
                : Optional.of("passes on " + element.name() + " only while it is " + String.join(" or ", wanted));
    }

    private List<Thing> neighbours(Thing thing) {
        return sim.around(thing.position(), (int) longestReach + 1);
    }

    private List<String> heldBuffs(Thing thing) {
        return Stream.concat(
                        thing.type().traits().stream(),
                        sim.states(thing).stream().map(Buff::name))
                .toList();
    }

    /** Whether a thing that held these buffs would relay to another. */
    private boolean feeds(Thing from, List<String> buffs, Thing to) {
        float distance = to.position().minus(from.position()).length();
        return distance <= range(to)
                && reaches(buffs.stream().flatMap(buff -> from.type().effects(Trigger.WHILE, buff).stream()))
                        .anyMatch(reach -> distance <= reach)
                && sim.obstacle(from.position(), to.position()).isEmpty();
    }

    private Stream<Float> reaches(Stream<Effect> effects) {
        return effects.flatMap(effect ->
                effect instanceof Effect.Relay relay && relay.element().equals(element)
                        ? Stream.of(relay.reach())
                        : Stream.empty());
    }
}
