package dev.emberfen.game.session.timeline;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Answers "why?": follows what happened to a thing back to its first cause, and words each step. */
public final class CauseTracer {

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
    private final EventCauses causes;

    public CauseTracer(Playtest play) {
        this(play.sim(), play.eventLog());
    }

    CauseTracer(Simulation sim, EventLog eventLog) {
        this.sim = sim;
        this.eventLog = eventLog;
        causes = new EventCauses(sim, eventLog);
    }

    /** The latest event of each kind that happened to the thing, newest first. */
    public List<Question> questions(Thing thing) {
        Map<String, Question> questions = new LinkedHashMap<>();
        eventLog.of(thing.handle(), sim.tick())
                .forEach(entry -> nameOf(entry.event())
                        .ifPresent(name -> questions.putIfAbsent(name, new Question(entry, name))));
        return List.copyOf(questions.values());
    }

    private static Optional<String> nameOf(SimEvent event) {
        return switch (event.kind()) {
            case REACTED ->
                ((SimEvent.Reacted) event).event() instanceof Event.BuffAdded added
                        ? Optional.of(added.buff())
                        : EventCauses.passedOn(event).map(element -> "relaying " + element);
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
        while (next.isPresent() && visited.add(next.get().order())) {

            EventLog.LoggedEvent entry = next.get();
            if (EventCauses.passedOn(entry.event()).isPresent()) {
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
            next = causes.of(entry);
            if (next.isEmpty()) {
                origin(entry).ifPresent(links::add);
            }
        }
        return links;
    }

    /** A relay's entry, and those of the relays before it as far as the one that felt the real source. */
    private List<EventLog.LoggedEvent> runOfRelays(EventLog.LoggedEvent last) {
        return Stream.iterate(Optional.of(last), Optional::isPresent, entry -> entry.flatMap(causes::of))
                .map(Optional::orElseThrow)
                .takeWhile(entry -> EventCauses.passedOn(entry.event()).isPresent())
                .toList();
    }

    private static List<CauseStep> describeRelays(List<EventLog.LoggedEvent> run) {
        String words = "passed on " + EventCauses.passedOn(run.get(0).event()).orElseThrow();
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

    /** The source of a chain's last entry, where nothing that happened to it is the reason. */
    private Optional<CauseStep> origin(EventLog.LoggedEvent entry) {
        if (!(entry.event() instanceof SimEvent.Reacted reacted)) {
            return Optional.empty();
        }
        Cause cause = reacted.event().cause();
        if (cause instanceof Cause.RanOut ranOut) {
            return Optional.of(CauseStep.fromTheStart(reacted.thing(), ranOut.buff()));
        }
        return EventCauses.sourceOf(cause)
                .flatMap(source -> eventLog.lastSeen(source, entry.tick()))
                .map(source -> EventCauses.buffOf(cause)
                        .map(buff -> CauseStep.fromTheStart(source, buff))
                        .orElse(new CauseStep(
                                source,
                                source.type().has(Behaviour.Machine.class) ? "was running" : "hit it",
                                entry.tick())));
    }
}
