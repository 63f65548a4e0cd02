package dev.emberfen.game.content.thing;

import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type of game object: one entry of {@code things.yaml}, merged with the defaults.
 *
 * @param models how it may look; a level that does not choose gets one by position
 * @param behaviours in the order of the features; none for a thing that does nothing by itself
 * @param hearts 0 for a thing that cannot be hurt
 * @param states those that it starts with
 * @param seconds how long states last on it, where that is not as the table says
 * @param precious whether losing it loses the level, and the hero cannot leave without it
 * @param continuousEffectTypes the classes of its effects under {@code while}, for fast lookup
 * @param kind the thing as the element library sees it
 */
public record ThingType(
        String name,
        List<String> models,
        List<Behaviour> behaviours,
        @Nullable Body body,
        int hearts,
        boolean precious,
        List<String> traits,
        List<String> states,
        Map<String, Double> seconds,
        List<Sensor> sensors,
        List<Link> links,
        Map<Trigger, Map<String, List<Effect>>> effects,
        Set<Class<?>> continuousEffectTypes,
        Kind kind,
        RoleIndex roles) {
    public ThingType(
            String name,
            List<String> models,
            List<Behaviour> behaviours,
            @Nullable Body body,
            int hearts,
            boolean precious,
            List<String> traits,
            List<String> states,
            Map<String, Double> seconds,
            List<Sensor> sensors,
            List<Link> links,
            Map<Trigger, Map<String, List<Effect>>> effects,
            Set<Class<?>> continuousEffectTypes,
            Kind kind) {
        this(
                name,
                models,
                behaviours,
                body,
                hearts,
                precious,
                traits,
                states,
                seconds,
                sensors,
                links,
                effects,
                continuousEffectTypes,
                kind,
                new RoleIndex(behaviours));
    }

    /** What happens on a trigger, for a buff or a band. */
    public List<Effect> effects(Trigger trigger, String name) {
        return effects.getOrDefault(trigger, Map.of()).getOrDefault(name, List.of());
    }

    /** Its first behaviour of a class or a role. */
    public <T extends Behaviour> Optional<T> find(Class<T> role) {
        int index = indexOf(role);
        return index < 0 ? Optional.empty() : Optional.of(role.cast(behaviours.get(index)));
    }

    public boolean has(Class<? extends Behaviour> role) {
        return indexOf(role) >= 0;
    }

    /** The index of that behaviour, or -1. It is called very often, so it allocates nothing. */
    public int indexOf(Class<? extends Behaviour> role) {
        return roles.indexOf(role);
    }

    public boolean walks() {
        return has(Behaviour.Walker.class);
    }

    public boolean swims() {
        int index = indexOf(Behaviour.Walker.class);
        return index >= 0 && ((Behaviour.Walker) behaviours.get(index)).swims();
    }

    public boolean isInert() {
        return behaviours.isEmpty();
    }

    public boolean watchesForHero() {
        for (int index = 0; index < behaviours.size(); index++) {
            if (behaviours.get(index).watchesForHero()) {
                return true;
            }
        }
        return false;
    }

    public boolean isHostile() {
        for (int index = 0; index < behaviours.size(); index++) {
            if (behaviours.get(index).isHostile()) {
                return true;
            }
        }
        return false;
    }

    /** The stops that a level has given it to patrol. */
    public List<Tile> route() {
        return find(Behaviour.Patroller.class).map(Behaviour.Patroller::route).orElse(List.of());
    }

    /** The other height that a level has given it to travel to. */
    public Optional<Float> travelsTo() {
        return find(Behaviour.Elevator.class).flatMap(Behaviour.Elevator::to);
    }

    /** Whether it has a body of this shape and no mass. */
    public boolean hasFixedShape(Body.BodyShape shape) {
        return hasShape(shape) && !is(Body::isLoose);
    }

    /** The same type with a level's changes to its behaviour and buffs. */
    public ThingType with(List<Behaviour> newBehaviours, List<Buff> buffs, Map<String, Double> durations) {
        Map<String, Double> allSeconds = new LinkedHashMap<>(seconds);
        allSeconds.putAll(durations);
        Kind changed = kind;
        List<String> allTraits = new ArrayList<>(traits);
        List<String> allStates = new ArrayList<>(states);
        for (Buff buff : buffs) {
            if (buff.type() == Buff.Type.TRAIT) {
                changed = changed.trait(buff.name());
                allTraits.add(buff.name());
            } else {
                changed = changed.holds(buff.name());
                allStates.add(buff.name());
            }
        }
        for (Map.Entry<String, Double> each : durations.entrySet()) {
            changed = changed.lasts(each.getKey(), each.getValue());
        }
        return new ThingType(
                name,
                models,
                newBehaviours,
                body,
                hearts,
                precious,
                List.copyOf(allTraits),
                List.copyOf(allStates),
                Collections.unmodifiableMap(allSeconds),
                sensors,
                links,
                effects,
                continuousEffectTypes,
                changed);
    }

    /** Whether it can send a signal by itself. A thing that cannot sends its signal once it is removed. */
    public boolean canSendSignal() {
        return has(Behaviour.Sender.class) || everyEffect().anyMatch(Effect.Signal.class::isInstance);
    }

    /** Whether anything could remove it from the world, even just a fall. */
    public boolean canBeRemoved() {
        return hearts > 0
                || walks()
                || (body != null && body.isLoose())
                || everyEffect().anyMatch(effect -> effect instanceof Effect.Remove || effect instanceof Effect.Become);
    }

    /** Whether it is purely decorative, like a scorch mark: it has no body, behaviour or sensors. */
    public boolean isDecal() {
        return body == null
                && isInert()
                && sensors.isEmpty()
                && states.isEmpty()
                && traits.stream()
                        .allMatch(trait -> effects(Trigger.WHILE, trait).isEmpty());
    }

    public Stream<Effect> everyEffect() {
        return effects.values().stream()
                .flatMap(byName -> byName.values().stream())
                .flatMap(List::stream);
    }

    /** The names of the bands that one of its sensors enters with this change. */
    public List<String> bandsEnteredBy(Event.BandChanged change) {
        List<String> names = new ArrayList<>(0);
        for (Sensor sensor : sensors) {
            if (sensor.element().name().equals(change.element())) {
                for (SensorBand band : SensorBand.allOf(sensor.element())) {
                    if (band.isEnteredBy(change)) {
                        names.add(band.band().name());
                    }
                }
            }
        }
        return names;
    }

    public boolean senses(Element element) {
        for (int index = 0; index < sensors.size(); index++) {
            if (sensors.get(index).element().name().equals(element.name())) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has a body with some quality. */
    public boolean is(Predicate<Body> quality) {
        return body != null && quality.test(body);
    }

    public boolean hasShape(Body.BodyShape shape) {
        return body != null && body.shape() == shape;
    }

    @Override
    public String toString() {
        return name;
    }
}
