package dev.emberfen.game.session.timeline;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the logged event that directly caused another. */
public final class EventCauses {
    private final Simulation sim;
    private final EventLog eventLog;

    EventCauses(Simulation sim, EventLog eventLog) {
        this.sim = sim;
        this.eventLog = eventLog;
    }

    Optional<EventLog.LoggedEvent> of(EventLog.LoggedEvent entry) {
        Thing thing = entry.event().thing();
        return switch (entry.event().kind()) {
            case REACTED -> causeOf(entry, ((SimEvent.Reacted) entry.event()).event());
            case REMOVED ->
                ((SimEvent.Removed) entry.event()).cause() == SimEvent.RemovalCause.FALLEN
                        ? Optional.empty()
                        : triggerOf(entry, EventCauses::canRemove);
            case HURT -> triggerOf(entry, Effect.Damage.class::isInstance).filter(trigger -> isInForce(trigger, entry));
            case DELIVERED -> triggerOf(entry, EventCauses::deliversHit);
            case SWITCHED ->
                thing.type()
                                .find(Behaviour.Sender.class)
                                .flatMap(Behaviour.Sender::watches)
                                .isPresent()
                        ? latest(thing.handle(), entry, Event.BandChanged.class, change -> true)
                        : sender(entry);
            case SPAWNED ->
                thing.type().has(Behaviour.Flier.class)
                        ? eventLog.of(sim.hero().handle(), entry.tick())
                                .filter(each -> each.event() instanceof SimEvent.Cast)
                                .findFirst()
                        : Optional.empty();
            case BUMPED, SPLASHED, ACTED, CAST, MADE, SOUNDED, CUSTOM, ENDED -> Optional.empty();
        };
    }

    /** A state that has since ended, or a blow long past, is not why a thing is hurt now. */
    private boolean isInForce(EventLog.LoggedEvent trigger, EventLog.LoggedEvent hurt) {
        return trigger.tick() == hurt.tick()
                || (((SimEvent.Reacted) trigger.event()).event() instanceof Event.BuffAdded added
                        && !hurt.event()
                                .thing()
                                .type()
                                .effects(Trigger.WHILE, added.buff())
                                .isEmpty()
                        && latest(
                                        added.thing(),
                                        hurt,
                                        Event.BuffEnded.class,
                                        ended -> ended.buff().equals(added.buff()))
                                .filter(ended -> ended.order() > trigger.order())
                                .isEmpty());
    }

    private static boolean canRemove(Effect effect) {
        return switch (effect.kind()) {
            case REMOVE, BECOME, DAMAGE -> true;
            case EMIT,
                    FRICTION,
                    STILL,
                    DETAINS,
                    HIDES,
                    FLOOR,
                    SIGNAL,
                    BLOWN,
                    CARRY,
                    PANIC,
                    DELIVER,
                    OFFER,
                    SPAWN,
                    SHOVE,
                    WEAR,
                    RELAY,
                    SPEED,
                    HEAL,
                    SOUND -> false;
        };
    }

    private static boolean deliversHit(Effect effect) {
        return switch (effect.kind()) {
            case DELIVER, CARRY -> true;
            case EMIT,
                    FRICTION,
                    STILL,
                    DETAINS,
                    HIDES,
                    FLOOR,
                    SIGNAL,
                    BLOWN,
                    PANIC,
                    DAMAGE,
                    OFFER,
                    REMOVE,
                    BECOME,
                    SPAWN,
                    SHOVE,
                    WEAR,
                    RELAY,
                    SPEED,
                    HEAL,
                    SOUND -> false;
        };
    }

    private Optional<EventLog.LoggedEvent> causeOf(EventLog.LoggedEvent entry, Event event) {
        Cause cause = event.cause();
        if (cause instanceof Cause.FromLink link) {
            return latest(
                    event.thing(),
                    entry,
                    Event.BandChanged.class,
                    change -> change.element().equals(link.element())
                            && sourceOf(change.cause()).isPresent());
        } else if (cause instanceof Cause.FromRecipe from) {
            return latest(
                    event.thing(),
                    entry,
                    Event.RecipeFired.class,
                    fired -> fired.recipe().equals(from.recipe()));
        } else if (cause instanceof Cause.RanOut ranOut) {
            return event instanceof Event.BuffEnded
                    ? gained(event.thing(), entry, ranOut.buff())
                    : latest(
                            event.thing(),
                            entry,
                            Event.BuffEnded.class,
                            ended -> ended.buff().equals(ranOut.buff()));
        } else if (cause instanceof Cause.FromRelay relayed) {
            String element = event instanceof Event.RelayChanged change
                    ? change.element()
                    : ((Event.BandChanged) event).element();
            // What the relay began to pass on in this same beat has not arrived yet.
            return eventLog.of(relayed.relay(), entry.tick() - 1)
                    .filter(each -> passedOn(each.event()).equals(Optional.of(element)))
                    .findFirst();
        } else if (cause instanceof Cause.Host) {
            return eventLog.upTo(entry.tick() - 1)
                    .takeWhile(each -> each.tick() >= entry.tick() - Ticks.PER_BEAT)
                    .filter(each -> offers(each.event(), entry.event().thing()))
                    .findFirst();
        }
        return sourceOf(cause)
                .flatMap(source -> buffOf(cause).isPresent()
                        ? gained(source, entry, buffOf(cause).get())
                        : eventLog.of(source, entry.tick() - 1)
                                .takeWhile(each -> each.tick() > entry.tick() - Ticks.of(2))
                                .filter(each -> isHitSource(each.event()))
                                .findFirst());
    }

    private static boolean offers(SimEvent event, Thing to) {
        return event instanceof SimEvent.Reacted reacted
                && effectsOf(event.thing().type(), reacted.event())
                        .anyMatch(effect -> effect instanceof Effect.Offer offer
                                && (event.thing().id() == to.id()
                                        ? offer.reach() == 0
                                        : GroundMath.distance(event.thing().position(), to.position())
                                                        < offer.reach() + 0.2f
                                                && offer.reach() > 0));
    }

    private static boolean isHitSource(SimEvent event) {
        return switch (event.kind()) {
            case CAST, DELIVERED -> true;
            case CUSTOM -> ((SimEvent.Custom) event).asCause().isPresent();
            case ACTED -> ((SimEvent.Acted) event).activity() == HeroActivity.STRIKE;
            case SPAWNED -> event.thing().type().has(Behaviour.Flier.class);
            case REACTED, REMOVED, BUMPED, SPLASHED, SWITCHED, MADE, SOUNDED, HURT, ENDED -> false;
        };
    }

    static Optional<Handle> sourceOf(Cause cause) {
        if (cause instanceof Cause.FromRelay relayed) {
            return Optional.of(relayed.relay());
        }
        return Optional.ofNullable(
                cause instanceof Cause.FromProperty property
                        ? property.source()
                        : cause instanceof Cause.FromHit hit ? hit.source() : null);
    }

    static Optional<String> buffOf(Cause cause) {
        return Optional.ofNullable(
                cause instanceof Cause.FromProperty property
                        ? property.buff()
                        : cause instanceof Cause.FromHit hit ? hit.buff() : null);
    }

    /** The thing's latest event to which things.yaml gives such an effect. */
    private Optional<EventLog.LoggedEvent> triggerOf(EventLog.LoggedEvent entry, Predicate<Effect> match) {
        ThingType type = entry.event().thing().type();
        return latest(
                entry.event().thing().handle(),
                entry,
                Event.class,
                event -> effectsOf(type, event).anyMatch(match));
    }

    public static Stream<Effect> effectsOf(ThingType type, Event event) {
        if (event instanceof Event.BuffAdded added) {
            return Stream.of(Trigger.GAINS, Trigger.WHILE)
                    .flatMap(trigger -> type.effects(trigger, added.buff()).stream());
        } else if (event instanceof Event.BuffEnded ended) {
            return Stream.of(Trigger.LOSES, Trigger.EXPIRES)
                    .filter(trigger -> trigger == Trigger.LOSES || ended.cause() instanceof Cause.RanOut)
                    .flatMap(trigger -> type.effects(trigger, ended.buff()).stream());
        }
        return event instanceof Event.BandChanged change
                ? type.bandsEnteredBy(change).stream().flatMap(band -> type.effects(Trigger.FEELS, band).stream())
                : Stream.empty();
    }

    /** The latest change among those that send to a receiver. */
    private Optional<EventLog.LoggedEvent> sender(EventLog.LoggedEvent entry) {
        List<Placement> placements = sim.level().placements();
        int id = entry.event().thing().id();
        Set<Integer> senders = (id < placements.size()
                        ? placements.get(id).wiring().opens().stream()
                        : Stream.<Condition>empty())
                .flatMap(Condition::signals)
                .flatMap(signal -> sim.signals().senders(signal.name()).stream())
                .collect(Collectors.toSet());
        return senders.isEmpty()
                ? Optional.empty()
                : eventLog.upTo(entry.tick())
                        .filter(each -> senders.contains(each.event().thing().id()) && changesSignal(each.event()))
                        .findFirst();
    }

    private static boolean changesSignal(SimEvent event) {
        return switch (event.kind()) {
            case REACTED -> hasSignalEffect((SimEvent.Reacted) event);
            case SWITCHED, REMOVED -> true;
            case SPAWNED, BUMPED, SPLASHED, ACTED, CAST, DELIVERED, MADE, SOUNDED, CUSTOM, HURT, ENDED -> false;
        };
    }

    private static boolean hasSignalEffect(SimEvent.Reacted reacted) {
        return effectsOf(
                        reacted.thing().type(),
                        reacted.event() instanceof Event.BuffEnded ended
                                ? new Event.BuffAdded(ended.thing(), ended.buff(), ended.cause())
                                : reacted.event())
                .anyMatch(Effect.Signal.class::isInstance);
    }

    private Optional<EventLog.LoggedEvent> gained(Handle thing, EventLog.LoggedEvent before, String buff) {
        return latest(
                thing, before, Event.BuffAdded.class, added -> added.buff().equals(buff));
    }

    private <E extends Event> Optional<EventLog.LoggedEvent> latest(
            Handle thing, EventLog.LoggedEvent before, Class<E> eventType, Predicate<E> wanted) {
        return eventLog.of(thing, before.tick())
                .filter(each -> each.order() < before.order()
                        && each.event() instanceof SimEvent.Reacted reacted
                        && eventType.isInstance(reacted.event())
                        && wanted.test(eventType.cast(reacted.event())))
                .findFirst();
    }

    /** The element that the event's thing began to pass on as a relay, if that is what the event is. */
    static Optional<String> passedOn(SimEvent event) {
        return event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.RelayChanged change
                        && change.amount() != 0
                ? Optional.of(change.element())
                : Optional.empty();
    }
}
