package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Band;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.timeline.EventCauses;
import dev.emberfen.game.session.timeline.EventLog;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers "why not?": finds the recipe, wall or distance that keeps a buff or a sensor band from reaching a thing. */
public final class BlockerFinder {
    /** One reason. If it is about an element that did not arrive, {@code from} is the position of its source. */
    public record Reason(String text, Optional<Vec3> from) {
        Reason(String text) {
            this(text, Optional.empty());
        }
    }

    /** Something that gives off an element now, or once delivered it at a tick. */
    private record ElementSource(Thing thing, Vec3 at, Shape shape, Optional<Integer> tick) {}

    /** A source, and a thing that it may or may not reach. */
    private record Gap(ElementSource source, Thing to) {
        double width() {
            return source.at().minus(to.position()).length() - source.shape().reach();
        }
    }

    private static final int HIT_MEMORY_TICKS = Ticks.of(30);

    private final Simulation sim;
    private final EventLog eventLog;
    private final RuleTable table;
    private final Thing thing;

    /** The thing must still be in the world. */
    public BlockerFinder(Playtest play, Thing thing) {
        sim = play.sim();
        eventLog = play.eventLog();
        table = sim.level().rules().table();
        this.thing = thing;
    }

    /** The bands that it has an effect for, and the buffs that it does not hold. */
    public List<String> questions() {
        List<Buff> held = sim.states(thing);
        Stream<String> gauged = thing
                .type()
                .find(Behaviour.Sender.class)
                .flatMap(Behaviour.Sender::watches)
                .map(watched -> watched.band().name())
                .stream();
        return Stream.concat(
                        Stream.concat(
                                gauged,
                                thing.type().effects().getOrDefault(Trigger.FEELS, Map.of()).keySet().stream()
                                        .sorted()),
                        table.buffs().stream()
                                .filter(buff -> buff.type() != Buff.Type.TRAIT && !held.contains(buff))
                                .map(Buff::name))
                .distinct()
                .toList();
    }

    public List<Reason> answer(String question) {
        // A band and a buff may share a name, and a gauge is asked about its band.
        boolean isGauged = thing.type()
                .find(Behaviour.Sender.class)
                .flatMap(Behaviour.Sender::watches)
                .filter(watched -> watched.band().name().equals(question))
                .isPresent();
        return table.find(question)
                .filter(buff -> !isGauged)
                .map(buff -> answer(buff, new HashSet<>()))
                .or(() -> sim.level().rules().elements().bands().stream()
                        .filter(sensorBand -> sensorBand.band().name().equals(question))
                        .findFirst()
                        .map(sensorBand -> List.of(whyNotSensed(sensorBand.element(), sensorBand.band()))))
                .orElse(List.of());
    }

    private List<Reason> answer(Buff buff, Set<Buff> asked) {
        List<Reason> reasons = new ArrayList<>();
        if (!asked.add(buff)) {
            return reasons;
        }
        Trial.Step offer = Trial.of(table, held(), List.of(buff)).steps().get(0);
        if (asked.size() == 1) {
            interceptedBy(buff, offer).ifPresent(reasons::add);
        }
        areaOffers(buff).forEach(reasons::add);
        for (Link link : links().filter(each -> each.buff().equals(buff.name())).toList()) {
            reasons.add(
                    thing.type().senses(link.element()) && !thing.type().links().contains(link)
                            ? new Reason("its " + link.element().name() + " sensor has no link")
                            : whyNotSensed(link.element(), link.band()));
        }
        boolean linked = links().anyMatch(link -> link.buff().equals(buff.name()));
        for (Recipe recipe : table.recipes().stream()
                .filter(each -> !linked
                        && each.produces().contains(buff)
                        && !each.incoming().equals(buff))
                .limit(6)
                .toList()) {
            Trial.Step step =
                    Trial.of(table, held(), List.of(recipe.incoming())).steps().get(0);
            boolean fires = recipe.equals(step.recipe());
            reasons.add(new Reason(named(recipe)
                    + (fires
                            ? " would make it, if " + recipe.incoming() + " came"
                            : " " + Explanation.verdict(step, recipe))));
            reasons.addAll(fires ? answer(recipe.incoming(), asked) : List.of());
        }
        table.buffs().stream()
                .filter(other -> !linked && buff.name().equals(other.then()))
                .forEach(other -> reasons.add(new Reason("it comes when " + other + " runs out")));
        return reasons.isEmpty()
                ? List.of(new Reason("no sensor offers " + buff + ", and no recipe makes it"))
                : reasons;
    }

    /** The nearest of the things that offer it to all around them: one that has done so, or else one that could. */
    private Stream<Reason> areaOffers(Buff buff) {
        Function<Stream<Effect>, Stream<Float>> reaches =
                effects -> effects.flatMap(effect -> effect instanceof Effect.Offer offer
                                && offer.reach() > 0
                                && offer.buff().equals(buff.name())
                        ? Stream.of(offer.reach())
                        : Stream.empty());
        Stream<ElementSource> past = eventLog.upTo(sim.tick())
                .limit(HIT_MEMORY_TICKS * 10L)
                .flatMap(entry -> entry.event() instanceof SimEvent.Reacted reacted
                        ? reaches.apply(EventCauses.effectsOf(reacted.thing().type(), reacted.event()))
                                .map(reach -> new ElementSource(
                                        reacted.thing(),
                                        reacted.thing().position(),
                                        new Shape.Sphere(reach),
                                        Optional.of(entry.tick())))
                        : Stream.empty());
        Stream<Reason> waiting = sim.things().stream()
                .filter(other ->
                        reaches.apply(other.type().everyEffect()).findAny().isPresent())
                .map(other ->
                        new Reason("the " + other.type() + " at " + other.tile() + " could offer it, but has not"));
        return Stream.concat(
                        past.map(source -> new Reason(
                                whyOutOfReach(source, thing, Float.POSITIVE_INFINITY)
                                        .orElse(describe(source) + " would reach it where it is now"),
                                Optional.of(source.at()))),
                        waiting)
                .limit(1);
    }

    private Stream<Link> links() {
        return sim.level().rules().things().values().stream()
                .flatMap(type -> type.links().stream())
                .distinct();
    }

    private List<Buff> held() {
        return Stream.concat(thing.type().traits().stream().map(table::buff), sim.states(thing).stream())
                .toList();
    }

    /** The recipe that took the last offer, or else the one that would take the next. */
    private Optional<Reason> interceptedBy(Buff buff, Trial.Step offer) {
        for (EventLog.LoggedEvent entry :
                eventLog.of(thing.handle(), sim.tick()).limit(500).toList()) {
            Event event = entry.event() instanceof SimEvent.Reacted reacted ? reacted.event() : null;
            if (event instanceof Event.BuffAdded added && added.buff().equals(buff.name())) {
                return Optional.of(new Reason("it did get " + buff + " at " + seconds(entry.tick())));
            }
            if (event instanceof Event.BuffEnded ended && ended.buff().equals(buff.name())) {
                return Optional.of(new Reason("it was " + buff + " until " + seconds(entry.tick()) + ", when "
                        + (ended.cause() instanceof Cause.FromRecipe by
                                ? "the recipe \"" + by.recipe() + "\" used that up"
                                : "that ran out")));
            }
            List<Recipe> forms = table.recipesFor(buff).stream()
                    .filter(each -> event instanceof Event.RecipeFired fired
                            && fired.recipe().equals(each.name())
                            && !each.produces().contains(buff))
                    .toList();
            if (!forms.isEmpty()) {
                // The event names the row, and not which of its alternatives was held.
                return Optional.of(new Reason(named(forms.get(0)) + " took the offer at " + seconds(entry.tick())
                        + (forms.size() > 1 ? "" : because(forms.get(0), "held", "lacked"))));
            }
        }
        return Optional.ofNullable(offer.recipe())
                .filter(recipe -> !recipe.produces().contains(buff))
                .map(recipe -> new Reason(named(recipe) + " would take the offer" + because(recipe, "holds", "lacks")));
    }

    private static String because(Recipe recipe, String holds, String lacks) {
        return !recipe.requires().isEmpty()
                ? ", as it " + holds + " " + Explanation.joined(recipe.requires())
                : recipe.unless().isEmpty() ? "" : ", as it " + lacks + " " + Explanation.joined(recipe.unless());
    }

    private String named(Recipe recipe) {
        return "the recipe \"" + recipe + "\" (" + table.cite(recipe) + ")";
    }

    private Reason whyNotSensed(Element element, Band band) {
        Optional<Sensor> sensor = thing.type().sensors().stream()
                .filter(each -> each.element().equals(element))
                .findFirst();
        if (sensor.isEmpty()) {
            return new Reason("it has no sensor for " + element.name());
        }
        Predicate<Dose> wanted = dose -> dose.element().equals(element)
                && (element.equals(Elements.IMPACT)
                        ? band.contains(dose.amount())
                        : (dose.amount() > 0) == (band.from() > 0));
        List<ElementSource> sources = sources(wanted)
                .filter(source -> source.thing().id() != thing.id())
                .toList();
        ElementSource nearest = sources.stream()
                .min(Comparator.comparingDouble(source -> new Gap(source, thing).width()))
                .orElse(null);
        if (nearest == null) {
            return new Reason("nothing gives off the " + element.name() + " to make it " + band.name());
        }
        String reading = ": it reads " + sim.sensed(thing, element) + ", and " + band.name() + " starts at "
                + (band.from() > 0 ? band.from() : band.to());
        Optional<String> blocked = whyOutOfReach(nearest, thing, sensor.get().range());
        Circuit circuit = new Circuit(sim, thing, element);
        return blocked.isPresent() && circuit.isRelayed()
                ? whyNotConducted(circuit, sources, nearest, reading)
                : new Reason(blocked.orElse(describe(nearest) + " does reach it" + reading), Optional.of(nearest.at()));
    }

    /** Finds where the relays that lead to the thing come closest to a source. */
    private Reason whyNotConducted(
            Circuit circuit, List<ElementSource> sources, ElementSource nearest, String reading) {
        List<Gap> near = sources.stream()
                .flatMap(source -> circuit
                        .membersNear(source.at(), source.shape().reach())
                        .stream()
                        .filter(member -> member.id() != source.thing().id())
                        .map(member -> new Gap(source, member)))
                .toList();
        Function<Gap, Optional<String>> blocker = gap -> whyOutOfReach(gap.source(), gap.to(), circuit.range(gap.to()));
        // What is being given off now says more than a hit that is over.
        Gap gap = (near.isEmpty() ? circuit.members().stream().map(member -> new Gap(nearest, member)) : near.stream())
                .min(Comparator.comparing((Gap each) -> each.source().tick().isPresent())
                        .thenComparing(each -> blocker.apply(each).isPresent())
                        .thenComparing(each -> each.to().id() != thing.id()
                                && blocker.apply(each).isEmpty())
                        .thenComparingDouble(Gap::width))
                .orElseThrow();
        boolean direct = gap.to().id() == thing.id();
        Optional<Vec3> from = Optional.of(gap.source().at());
        Optional<String> blocked = blocker.apply(gap);
        if (blocked.isEmpty()) {
            return new Reason(
                    describe(gap.source()) + " does reach it" + (direct ? "" : " through relays") + reading, from);
        }
        return near.stream()
                .map(Gap::source)
                .distinct()
                .flatMap(source -> missingRelays(circuit, source))
                .findFirst()
                .orElse(new Reason(
                        (direct ? "" : "the circuit is broken before " + describe(gap.to()) + ": ") + blocked.get(),
                        from));
    }

    /** The things that a source reaches, and that would close the circuit if they had a buff or a sensor. */
    private Stream<Reason> missingRelays(Circuit circuit, ElementSource source) {
        return sim.around(source.at(), (int) source.shape().reach() + 1).stream()
                .filter(other -> other.id() != source.thing().id()
                        && !circuit.contains(other)
                        && whyOutOfReach(source, other, circuit.range(other)).isEmpty())
                .flatMap(other -> circuit
                        .lackOf(other)
                        .map(lack -> new Reason(
                                "the circuit is broken at " + describe(other) + ", which " + lack,
                                Optional.of(other.position())))
                        .stream());
    }

    private Stream<ElementSource> sources(Predicate<Dose> wanted) {
        Stream<ElementSource> steady = sim.things().stream()
                .flatMap(other -> Stream.concat(
                                sim.emissions(other).stream(),
                                sim.relaying(other).stream()
                                        .map(live -> new Property(live.element(), live.amount(), live.reach())))
                        .filter(property -> wanted.test(property.dose()))
                        .map(property ->
                                new ElementSource(other, other.position(), property.shape(), Optional.empty())));
        Stream<ElementSource> past = eventLog.upTo(sim.tick())
                .takeWhile(entry -> entry.tick() > sim.tick() - HIT_MEMORY_TICKS)
                .flatMap(entry -> {
                    SimEvent event = entry.event();
                    BiFunction<Hit, Vec3, Stream<ElementSource>> source = (hit, at) -> hit.doses().stream()
                            .filter(wanted)
                            .map(dose -> new ElementSource(event.thing(), at, hit.shape(), Optional.of(entry.tick())));
                    if (event instanceof SimEvent.Cast cast && cast.skill().delivery() instanceof Skill.Cone cone) {
                        return source.apply(
                                Hits.aimed(
                                        cone.hit(), cast.to().minus(cast.thing().position())),
                                cast.thing().position());
                    } else if (event instanceof SimEvent.Cast cast
                            && cast.skill().delivery() instanceof Skill.Spot spot) {
                        return source.apply(spot.hit(), cast.to());
                    }
                    return event instanceof SimEvent.Delivered delivered
                            ? source.apply(delivered.hit(), event.thing().position())
                            : Stream.empty();
                });
        return Stream.concat(steady, past);
    }

    static String describe(Thing other) {
        return "the " + other.type() + " at " + other.tile();
    }

    private static String describe(ElementSource source) {
        return source.tick()
                        .map(tick -> "the hit at " + seconds(tick) + " from ")
                        .orElse("")
                + describe(source.thing());
    }

    /** Why a source does not reach a thing. Empty if it does. */
    private Optional<String> whyOutOfReach(ElementSource source, Thing to, float range) {
        Vec3 offset = to.position().minus(source.at());
        String away = String.format(Locale.ROOT, "%s is %.1f tiles away", describe(source), offset.length());
        if (offset.length() > source.shape().reach()) {
            return Optional.of(away + ", and reaches " + source.shape().reach());
        } else if (source.tick().isEmpty() && offset.length() > range) {
            return Optional.of(away + ", and it feels only what is within " + range);
        } else if (!source.shape().covers(offset.x(), offset.y(), offset.z())) {
            return Optional.of(describe(source) + " is near enough, but points another way");
        }
        return sim.obstacle(source.at(), to.position())
                .map(tile -> describe(source) + " is near enough, but the " + barrier(tile, to) + " at " + tile
                        + " is in the way");
    }

    private String barrier(Tile tile, Thing to) {
        return sim.thingsOn(tile).stream()
                .filter(other -> other.is(Body::opaque) && other.id() != to.id())
                .map(other -> other.type().name())
                .findFirst()
                .orElse(sim.level().terrain().ground(tile) == Ground.WALL ? "wall" : "ledge");
    }

    public static String seconds(int tick) {
        return String.format(Locale.ROOT, "%.2fs", tick * Ticks.SECONDS);
    }
}
