package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.SensorBand;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows what happened to a thing back through the world, to where it all began. */
public final class CauseTracer {
    private static final int LONGEST = 2000;

    /**
     * One thing's part in a chain.
     *
     * @param tick 0 for what was so from the start
     */
    public record Link(Thing thing, String says, int tick) {}

    /** Something that happened to a thing, and can be asked about. */
    public static final class Question {
        private final EventLog.Entry entry;
        private final String name;

        private Question(EventLog.Entry entry, String name) {
            this.entry = entry;
            this.name = name;
        }

        public String name() {
            return name;
        }
    }

    private final Simulation sim;
    private final EventLog eventLog;

    public CauseTracer(Playtest play) {
        sim = play.sim();
        eventLog = play.eventLog();
    }

    /** The latest of each sort, and the latest sort first. */
    public List<Question> questions(Thing thing) {
        Map<String, Question> questions = new LinkedHashMap<>();
        eventLog.of(thing.handle(), sim.tick())
                .limit(LONGEST)
                .forEach(entry -> nameOf(entry.event())
                        .ifPresent(name -> questions.putIfAbsent(name, new Question(entry, name))));
        return List.copyOf(questions.values());
    }

    private static Optional<String> nameOf(SimEvent event) {
        if (event instanceof SimEvent.Reacted reacted) {
            return reacted.event() instanceof Event.BuffAdded added ? Optional.of(added.buff()) : Optional.empty();
        } else if (event instanceof SimEvent.Switched switched) {
            return Optional.of(switched.on() ? "on" : "off");
        }
        return Optional.ofNullable(
                event instanceof SimEvent.Removed ? "gone" : event instanceof SimEvent.Hurt ? "hurt" : null);
    }

    /** The thing asked about first, and the first cause last. */
    public List<Link> answer(Question question) {
        List<Link> links = new ArrayList<>();
        Set<Integer> met = new HashSet<>();
        Optional<EventLog.Entry> next = Optional.of(question.entry);
        while (next.isPresent() && met.size() < LONGEST && met.add(next.get().order())) {
            EventLog.Entry entry = next.get();
            says(
                            entry.event(),
                            links.isEmpty()
                                    || links.get(links.size() - 1).says().matches("is gone|is hurt|came on"))
                    .ifPresent(words -> links.add(new Link(entry.event().thing(), words, entry.tick())));
            next = before(entry);
            if (next.isEmpty()) {
                origin(entry).ifPresent(links::add);
            }
        }
        return links;
    }

    /** A sensor's change is told only where no buff follows to tell it better. */
    private Optional<String> says(SimEvent event, boolean unexplained) {
        if (event instanceof SimEvent.Reacted reacted) {
            if (reacted.event() instanceof Event.BuffAdded added) {
                return Optional.of(
                        (sim.level().rules().table().buff(added.buff()).type() == Buff.Type.STATE ? "became " : "got ")
                                + added.buff()
                                + (added.cause() instanceof Cause.FromRecipe from
                                        ? ", by \"" + from.recipe() + "\""
                                        : ""));
            } else if (reacted.event() instanceof Event.BuffEnded ended) {
                return Optional.of((ended.cause() instanceof Cause.RanOut ? "ran out of " : "lost ") + ended.buff());
            }
            return reacted.event() instanceof Event.BandChanged change && unexplained
                    ? Optional.of("felt " + change.element() + ": " + change.to())
                    : Optional.empty();
        } else if (event instanceof SimEvent.Removed removed) {
            return Optional.of(removed.fate() == SimEvent.RemovalCause.FALLEN ? "fell out of the world" : "is gone");
        } else if (event instanceof SimEvent.Switched switched) {
            return Optional.of(switched.on() ? "came on" : "went off");
        } else if (event instanceof SimEvent.Cast cast) {
            return Optional.of("cast " + cast.skill().name());
        }
        return Optional.ofNullable(
                event instanceof SimEvent.Hurt
                        ? "is hurt"
                        : event instanceof SimEvent.Acted
                                ? "struck"
                                : event instanceof SimEvent.Custom custom
                                        ? custom.asCause().orElse(null)
                                        : event instanceof SimEvent.Spawned ? "appeared" : null);
    }

    private Optional<EventLog.Entry> before(EventLog.Entry entry) {
        Thing thing = entry.event().thing();
        if (entry.event() instanceof SimEvent.Reacted reacted) {
            return before(entry, reacted.event());
        } else if (entry.event() instanceof SimEvent.Removed removed
                && removed.fate() != SimEvent.RemovalCause.FALLEN) {
            return triggerOf(
                    entry,
                    effect -> effect instanceof Effect.Remove
                            || effect instanceof Effect.Become
                            || effect instanceof Effect.Damage);
        } else if (entry.event() instanceof SimEvent.Hurt) {
            return triggerOf(entry, Effect.Damage.class::isInstance);
        } else if (entry.event() instanceof SimEvent.Delivered) {
            return triggerOf(entry, effect -> effect instanceof Effect.Deliver || effect instanceof Effect.Carry);
        } else if (entry.event() instanceof SimEvent.Switched) {
            return thing.type()
                            .find(Behaviour.Sender.class)
                            .flatMap(Behaviour.Sender::watches)
                            .isPresent()
                    ? latest(thing.handle(), entry, Event.BandChanged.class, change -> true)
                    : sender(entry);
        }
        boolean sent = entry.event() instanceof SimEvent.Spawned && thing.type().has(Behaviour.Flier.class);
        return sent
                ? eventLog.of(sim.hero().handle(), entry.tick())
                        .filter(each -> each.event() instanceof SimEvent.Cast)
                        .findFirst()
                : Optional.empty();
    }

    private Optional<EventLog.Entry> before(EventLog.Entry entry, Event event) {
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
                                .filter(each -> isDeed(each.event()))
                                .findFirst());
    }

    private static boolean offers(SimEvent event, Thing to) {
        return event instanceof SimEvent.Reacted reacted
                && effectsOf(event.thing().type(), reacted.event())
                        .anyMatch(effect -> effect instanceof Effect.Offer offer
                                && (event.thing().id() == to.id()
                                        ? offer.reach() == 0
                                        : Plane.distance(event.thing().position(), to.position()) < offer.reach() + 0.2f
                                                && offer.reach() > 0));
    }

    private static boolean isDeed(SimEvent event) {
        return event instanceof SimEvent.Cast
                || event instanceof SimEvent.Delivered
                || (event instanceof SimEvent.Custom custom && custom.asCause().isPresent())
                || (event instanceof SimEvent.Acted acted && acted.act() == HeroActivity.STRIKE)
                || (event instanceof SimEvent.Spawned && event.thing().type().has(Behaviour.Flier.class));
    }

    /** The source of a chain's last entry, where nothing that happened to it is the reason. */
    private Optional<Link> origin(EventLog.Entry entry) {
        if (!(entry.event() instanceof SimEvent.Reacted reacted)) {
            return Optional.empty();
        }
        Cause cause = reacted.event().cause();
        if (cause instanceof Cause.RanOut ranOut) {
            return Optional.of(new Link(reacted.thing(), "was " + ranOut.buff() + " from the start", 0));
        }
        return sourceOf(cause)
                .flatMap(source -> eventLog.lastSeen(source, entry.tick()))
                .map(source -> buffOf(cause)
                        .map(buff -> new Link(source, "was " + buff + " from the start", 0))
                        .orElse(new Link(
                                source,
                                source.type().has(Behaviour.Machine.class) ? "was running" : "hit it",
                                entry.tick())));
    }

    private static Optional<Handle> sourceOf(Cause cause) {
        return Optional.ofNullable(
                cause instanceof Cause.FromProperty property
                        ? property.source()
                        : cause instanceof Cause.FromHit hit ? hit.source() : null);
    }

    private static Optional<String> buffOf(Cause cause) {
        return Optional.ofNullable(
                cause instanceof Cause.FromProperty property
                        ? property.buff()
                        : cause instanceof Cause.FromHit hit ? hit.buff() : null);
    }

    /** The thing's latest event to which things.yaml gives such an effect. */
    private Optional<EventLog.Entry> triggerOf(EventLog.Entry entry, Predicate<Effect> sort) {
        ThingType type = entry.event().thing().type();
        return latest(
                entry.event().thing().handle(),
                entry,
                Event.class,
                event -> effectsOf(type, event).anyMatch(sort));
    }

    static Stream<Effect> effectsOf(ThingType type, Event event) {
        if (event instanceof Event.BuffAdded added) {
            return Stream.of(Trigger.GAINS, Trigger.WHILE)
                    .flatMap(trigger -> type.effects(trigger, added.buff()).stream());
        } else if (event instanceof Event.BuffEnded ended) {
            return Stream.of(Trigger.LOSES, Trigger.EXPIRES)
                    .filter(trigger -> trigger == Trigger.LOSES || ended.cause() instanceof Cause.RanOut)
                    .flatMap(trigger -> type.effects(trigger, ended.buff()).stream());
        }
        return event instanceof Event.BandChanged change
                ? SensorBand.enteredBy(change).stream().flatMap(band -> type.effects(Trigger.FEELS, band).stream())
                : Stream.empty();
    }

    /** The latest change among those that send to a receiver. */
    private Optional<EventLog.Entry> sender(EventLog.Entry entry) {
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
        if (event instanceof SimEvent.Reacted reacted) {
            return effectsOf(
                            event.thing().type(),
                            reacted.event() instanceof Event.BuffEnded ended
                                    ? new Event.BuffAdded(ended.thing(), ended.buff(), ended.cause())
                                    : reacted.event())
                    .anyMatch(Effect.Signal.class::isInstance);
        }
        return event instanceof SimEvent.Switched || event instanceof SimEvent.Removed;
    }

    private Optional<EventLog.Entry> gained(Handle thing, EventLog.Entry before, String buff) {
        return latest(
                thing, before, Event.BuffAdded.class, added -> added.buff().equals(buff));
    }

    private <E extends Event> Optional<EventLog.Entry> latest(
            Handle thing, EventLog.Entry before, Class<E> sort, Predicate<E> wanted) {
        return eventLog.of(thing, before.tick())
                .filter(each -> each.order() < before.order()
                        && each.event() instanceof SimEvent.Reacted reacted
                        && sort.isInstance(reacted.event())
                        && wanted.test(sort.cast(reacted.event())))
                .findFirst();
    }
}
