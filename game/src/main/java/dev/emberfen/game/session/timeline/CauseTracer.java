package dev.emberfen.game.session.timeline;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.rules.Buff;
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

/** Answers "why?": traces what happened to a thing back through the event log to its first cause. */
public final class CauseTracer {
    private static final int MAX_ENTRIES = 2000;
    /** A longer run of relays is folded into one step. */
    private static final int MAX_LISTED_RELAYS = 3;

    /**
     * One thing's part in a chain.
     *
     * @param tick 0 for what was so from the start
     * @param buff the one that it gained or held, if that is its part
     */
    public record CauseStep(Thing thing, String text, int tick, Optional<String> buff, Optional<SimEvent> event) {
        CauseStep(Thing thing, String text, int tick) {
            this(thing, text, tick, Optional.empty(), Optional.empty());
        }

        static CauseStep of(EventLog.LoggedEvent entry, String text) {
            Optional<String> gained = entry.event() instanceof SimEvent.Reacted reacted
                            && reacted.event() instanceof Event.BuffAdded added
                    ? Optional.of(added.buff())
                    : Optional.empty();
            return new CauseStep(entry.event().thing(), text, entry.tick(), gained, Optional.of(entry.event()));
        }

        static CauseStep fromTheStart(Thing thing, String buff) {
            return new CauseStep(thing, "was " + buff + " from the start", 0, Optional.of(buff), Optional.empty());
        }
    }

    /** Something that happened to a thing, and can be asked about. */
    public static final class Question {
        private final EventLog.LoggedEvent entry;
        private final String name;

        private Question(EventLog.LoggedEvent entry, String name) {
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
        this(play.sim(), play.eventLog());
    }

    CauseTracer(Simulation sim, EventLog eventLog) {
        this.sim = sim;
        this.eventLog = eventLog;
    }

    /** The latest event of each kind that happened to the thing, newest first. */
    public List<Question> questions(Thing thing) {
        Map<String, Question> questions = new LinkedHashMap<>();
        eventLog.of(thing.handle(), sim.tick())
                .limit(MAX_ENTRIES)
                .forEach(entry -> nameOf(entry.event())
                        .ifPresent(name -> questions.putIfAbsent(name, new Question(entry, name))));
        return List.copyOf(questions.values());
    }

    private static Optional<String> nameOf(SimEvent event) {
        return switch (event.kind()) {
            case REACTED ->
                ((SimEvent.Reacted) event).event() instanceof Event.BuffAdded added
                        ? Optional.of(added.buff())
                        : passedOn(event).map(element -> "relaying " + element);
            case SWITCHED -> Optional.of(((SimEvent.Switched) event).on() ? "on" : "off");
            case REMOVED -> Optional.of("gone");
            case HURT -> Optional.of("hurt");
            case SPAWNED, BUMPED, SPLASHED, ACTED, CAST, DELIVERED, MADE, SOUNDED, CUSTOM, ENDED -> Optional.empty();
        };
    }

    /** The thing asked about first, and the first cause last. */
    public List<CauseStep> answer(Question question) {
        return answer(question.entry);
    }

    List<CauseStep> answer(EventLog.LoggedEvent asked) {
        List<CauseStep> links = new ArrayList<>();
        Set<Integer> visited = new HashSet<>();
        Optional<EventLog.LoggedEvent> next = Optional.of(asked);
        while (next.isPresent()
                && visited.size() < MAX_ENTRIES
                && visited.add(next.get().order())) {
            EventLog.LoggedEvent entry = next.get();
            if (passedOn(entry.event()).isPresent()) {
                List<EventLog.LoggedEvent> run = runOfRelays(entry);
                links.addAll(describeRelays(run));
                entry = run.get(run.size() - 1);
            }
            EventLog.LoggedEvent described = entry;
            describe(
                            entry.event(),
                            links.isEmpty()
                                    || links.get(links.size() - 1).text().matches("is gone|is hurt|came on"))
                    .ifPresent(words -> links.add(CauseStep.of(described, words)));
            next = causeOf(entry);
            if (next.isEmpty()) {
                origin(entry).ifPresent(links::add);
            }
        }
        return links;
    }

    /** The element that the event's thing began to pass on as a relay, if that is what the event is. */
    private static Optional<String> passedOn(SimEvent event) {
        return event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.RelayChanged change
                        && change.amount() != 0
                ? Optional.of(change.element())
                : Optional.empty();
    }

    /** A relay's entry, and those of the relays before it as far as the one that felt the real source. */
    private List<EventLog.LoggedEvent> runOfRelays(EventLog.LoggedEvent last) {
        return Stream.iterate(Optional.of(last), Optional::isPresent, entry -> entry.flatMap(this::causeOf))
                .map(Optional::orElseThrow)
                .takeWhile(entry -> passedOn(entry.event()).isPresent())
                .toList();
    }

    private static List<CauseStep> describeRelays(List<EventLog.LoggedEvent> run) {
        String words = "passed on " + passedOn(run.get(0).event()).orElseThrow();
        if (run.size() <= MAX_LISTED_RELAYS) {
            return run.stream()
                    .map(entry -> new CauseStep(entry.event().thing(), words, entry.tick()))
                    .toList();
        }
        Thing first = run.get(run.size() - 1).event().thing();
        return List.of(new CauseStep(
                run.get(0).event().thing(),
                words + ", the last of " + run.size() + " relays from the " + first.type() + " at " + first.tile(),
                run.get(0).tick()));
    }

    /** Describes an event. A sensor's change is left out if the buff that follows explains it better. */
    private Optional<String> describe(SimEvent event, boolean unexplained) {
        return switch (event.kind()) {
            case REACTED -> describeReaction(((SimEvent.Reacted) event).event(), unexplained);
            case REMOVED ->
                Optional.of(
                        ((SimEvent.Removed) event).cause() == SimEvent.RemovalCause.FALLEN
                                ? "fell out of the world"
                                : "is gone");
            case SWITCHED -> Optional.of(((SimEvent.Switched) event).on() ? "came on" : "went off");
            case CAST -> Optional.of("cast " + ((SimEvent.Cast) event).skill().name());
            case HURT -> Optional.of("is hurt");
            case ACTED -> Optional.of("struck");
            case CUSTOM -> ((SimEvent.Custom) event).asCause();
            case SPAWNED -> Optional.of("appeared");
            case BUMPED, SPLASHED, DELIVERED, MADE, SOUNDED, ENDED -> Optional.empty();
        };
    }

    private Optional<String> describeReaction(Event event, boolean unexplained) {
        if (event instanceof Event.BuffAdded added) {
            return Optional.of(
                    (sim.level().rules().table().buff(added.buff()).type() == Buff.Type.STATE ? "became " : "got ")
                            + added.buff()
                            + (added.cause() instanceof Cause.FromRecipe from ? ", by \"" + from.recipe() + "\"" : ""));
        } else if (event instanceof Event.BuffEnded ended) {
            return Optional.of((ended.cause() instanceof Cause.RanOut ? "ran out of " : "lost ") + ended.buff());
        }
        return event instanceof Event.BandChanged change && unexplained
                ? Optional.of("felt " + change.element() + ": " + change.to())
                : Optional.empty();
    }

    private Optional<EventLog.LoggedEvent> causeOf(EventLog.LoggedEvent entry) {
        Thing thing = entry.event().thing();
        return switch (entry.event().kind()) {
            case REACTED -> causeOf(entry, ((SimEvent.Reacted) entry.event()).event());
            case REMOVED ->
                ((SimEvent.Removed) entry.event()).cause() == SimEvent.RemovalCause.FALLEN
                        ? Optional.empty()
                        : triggerOf(entry, CauseTracer::canRemove);
            case HURT -> triggerOf(entry, Effect.Damage.class::isInstance).filter(trigger -> isInForce(trigger, entry));
            case DELIVERED -> triggerOf(entry, CauseTracer::deliversHit);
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

    /** The source of a chain's last entry, where nothing that happened to it is the reason. */
    private Optional<CauseStep> origin(EventLog.LoggedEvent entry) {
        if (!(entry.event() instanceof SimEvent.Reacted reacted)) {
            return Optional.empty();
        }
        Cause cause = reacted.event().cause();
        if (cause instanceof Cause.RanOut ranOut) {
            return Optional.of(CauseStep.fromTheStart(reacted.thing(), ranOut.buff()));
        }
        return sourceOf(cause)
                .flatMap(source -> eventLog.lastSeen(source, entry.tick()))
                .map(source -> buffOf(cause)
                        .map(buff -> CauseStep.fromTheStart(source, buff))
                        .orElse(new CauseStep(
                                source,
                                source.type().has(Behaviour.Machine.class) ? "was running" : "hit it",
                                entry.tick())));
    }

    private static Optional<Handle> sourceOf(Cause cause) {
        if (cause instanceof Cause.FromRelay relayed) {
            return Optional.of(relayed.relay());
        }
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
}
