package dev.emberfen.game.session.journal;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BehaviourType;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.SensorBand;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads the lessons of a type of thing from its effects, its body and the roles of its behaviours. */
final class ThingLessons {
    /** A shove that gives less speed than this is not noticed. */
    private static final float VISIBLE_SPEED = 1;
    /** Below this, a thing glides. */
    private static final float SLIPPERY = 0.1f;

    /** What a state gives off. */
    private record Source(String state, Dose dose) {}

    private final Rules rules;
    private final ReachableBuffs reachable;
    private final List<Source> sources;
    /** What skills and spouts deliver. */
    private final List<Dose> hits;

    private final boolean anyHostile;

    /** The things are all those that the levels can hold. */
    ThingLessons(Rules rules, List<ThingType> things) {
        this.rules = rules;
        reachable = new ReachableBuffs(rules, things);
        sources = things.stream()
                .filter(type -> !type.has(Behaviour.Flier.class))
                .flatMap(this::sourcesOf)
                .distinct()
                .toList();
        hits = Stream.concat(
                        rules.skills().values().stream().flatMap(skill -> skill.doses().stream()),
                        things.stream()
                                .flatMap(type -> type.find(Behaviour.Emitter.class).stream())
                                .flatMap(emitter -> emitter.hit().doses().stream()))
                .toList();
        anyHostile = things.stream().anyMatch(ThingType::isHostile);
    }

    List<Lesson> of(ThingType type) {
        List<Lesson> lessons = new ArrayList<>();
        catching(type, lessons);
        for (Trigger trigger : Trigger.values()) {
            for (String cause : causes(type, trigger)) {
                for (Effect effect : type.effects(trigger, cause)) {
                    ofEffect(type, trigger, cause, effect).ifPresent(lessons::add);
                }
            }
        }
        for (Behaviour behaviour : type.behaviours()) {
            if (behaviour instanceof Behaviour.Sender sender && sender.watches().isPresent()) {
                gauging(sender.watches().get(), lessons);
            } else {
                ofRole(behaviour).ifPresent(lessons::add);
            }
        }
        if (type.is(body -> body.floats() && body.pushable())) {
            lessons.add(new Lesson(Lesson.Kind.FLOATS, ""));
        }
        return lessons.stream().distinct().toList();
    }

    private Stream<Source> sourcesOf(ThingType type) {
        return reachable.of(type).stream()
                .flatMap(state -> type.effects(Trigger.WHILE, state).stream()
                        .filter(Effect.Emit.class::isInstance)
                        .map(emit -> new Source(
                                state, ((Effect.Emit) emit).property().dose())));
    }

    private void catching(ThingType type, List<Lesson> lessons) {
        for (String buff : reachable.of(type)) {
            if (rules.table().buff(buff).type() != Buff.Type.STATE
                    || type.states().contains(buff)) {
                continue;
            }
            if (type.has(Behaviour.Flier.class) && reachable.isOffered(buff)) {
                lessons.add(new Lesson(Lesson.Kind.PICKS_UP, Trigger.GAINS, buff, ""));
                continue;
            }
            for (Source source : sources) {
                if (type.links().stream()
                        .anyMatch(link -> link.buff().equals(buff)
                                && new SensorBand(link.element(), link.band()).isReachedBy(source.dose()))) {
                    lessons.add(new Lesson(Lesson.Kind.CATCHES, Trigger.GAINS, buff, source.state()));
                }
            }
        }
    }

    /** What a recipe's own product does at once is part of that recipe's picture, so it is left out here. */
    private List<String> causes(ThingType type, Trigger trigger) {
        if (trigger == Trigger.FEELS) {
            return rules.elements().bands().stream()
                    .filter(band -> type.senses(band.element()))
                    .map(band -> band.band().name())
                    .toList();
        }
        return reachable.of(type).stream()
                .filter(buff -> trigger == Trigger.WHILE || reachable.isOffered(buff))
                .toList();
    }

    private Optional<Lesson> ofEffect(ThingType type, Trigger trigger, String cause, Effect effect) {
        BiFunction<Lesson.Kind, String, Optional<Lesson>> lesson =
                (kind, detail) -> Optional.of(new Lesson(kind, trigger, cause, detail));
        BiFunction<Boolean, Lesson.Kind, Optional<Lesson>> when =
                (applies, kind) -> applies ? lesson.apply(kind, "") : Optional.empty();
        Body body = type.body();
        boolean loose = body != null && body.isLoose();
        float mass = body == null ? 0 : body.mass();
        return switch (effect.kind()) {
            case REMOVE, BECOME ->
                trigger == Trigger.EXPIRES || trigger == Trigger.LOSES
                        ? lesson.apply(Lesson.Kind.WASTES, "")
                        : lesson.apply(Lesson.Kind.BREAKS, type.walks() ? "creature" : "");
            case DELIVER ->
                lesson.apply(
                        Lesson.Kind.BURSTS,
                        bandOf(((Effect.Deliver) effect).hit().doses()));
            case OFFER ->
                ((Effect.Offer) effect).reach() > 0
                        ? lesson.apply(Lesson.Kind.SPILLS, ((Effect.Offer) effect).buff())
                        : Optional.empty();
            case BLOWN -> when.apply(loose && mass <= ((Effect.Blown) effect).mass(), Lesson.Kind.BLOWN);
            case CARRY ->
                sourcesOf(type)
                        .filter(source -> ((Effect.Carry) effect)
                                .hit().doses().stream()
                                        .anyMatch(dose -> dose.element()
                                                        .equals(source.dose().element())
                                                && (dose.amount() > 0)
                                                        == (source.dose().amount() > 0)))
                        .findFirst()
                        .flatMap(source -> lesson.apply(Lesson.Kind.CARRIES, source.state()));
            case SHOVE ->
                when.apply(
                        loose && ((Effect.Shove) effect).momentum() / mass >= VISIBLE_SPEED,
                        type.hasShape(Body.BodyShape.BALL) ? Lesson.Kind.ROLLS : Lesson.Kind.THROWN);
            case DAMAGE -> when.apply(type.hearts() > 0, Lesson.Kind.HURTS);
            case HEAL -> when.apply(type.hearts() > 0, Lesson.Kind.HEALS);
            case SPEED ->
                when.apply(
                        type.walks(), ((Effect.Speed) effect).factor() > 1 ? Lesson.Kind.HASTENS : Lesson.Kind.SLOWS);
            case FLOOR -> when.apply(true, Lesson.Kind.FLOOR);
            case FRICTION -> when.apply(loose && ((Effect.Friction) effect).friction() < SLIPPERY, Lesson.Kind.SLIDES);
            case STILL -> when.apply(type.walks(), Lesson.Kind.STOPS);
            case HIDES -> when.apply(anyHostile, Lesson.Kind.HIDES);
            case SIGNAL -> when.apply(true, Lesson.Kind.SIGNALS);
            case PANIC ->
                type.walks()
                        ? lesson.apply(
                                Lesson.Kind.PANICS,
                                ((Effect.Panic) effect).seeks().name())
                        : Optional.empty();
            case RELAY -> {
                Element element = ((Effect.Relay) effect).element();
                yield type.senses(element)
                        ? lesson.apply(Lesson.Kind.RELAYS, bandOf(List.of(new Dose(element, 1))))
                        : Optional.empty();
            }
            // These are seen as part of another lesson, or teach nothing.
            case EMIT, SPAWN, WEAR, SOUND, DETAINS -> Optional.empty();
        };
    }

    /** That a state turns a gauge, as steam does a vane, is a discovery of its own. */
    private void gauging(SensorBand band, List<Lesson> lessons) {
        List<String> states = sources.stream()
                .filter(source -> band.isReachedBy(source.dose()))
                .map(Source::state)
                .toList();
        boolean hit = states.isEmpty() || hits.stream().anyMatch(band::isReachedBy);
        Stream.concat(hit ? Stream.of("") : Stream.empty(), states.stream())
                .forEach(state -> lessons.add(new Lesson(
                        Lesson.Kind.GAUGES, Trigger.FEELS, band.band().name(), state)));
    }

    private Optional<Lesson> ofRole(Behaviour behaviour) {
        BehaviourType<Behaviour> feature = rules.features().typeOf(behaviour);
        if (behaviour instanceof Behaviour.Sender) {
            return Optional.of(
                    behaviour instanceof Behaviour.Underfoot
                            ? new Lesson(Lesson.Kind.PRESSED, "")
                            : new Lesson(Lesson.Kind.SENDS, feature.name()));
        } else if (behaviour instanceof Behaviour.Drifter) {
            return Optional.of(
                    new Lesson(Lesson.Kind.DRIFTS, Trigger.FEELS, bandOf(List.of(new Dose(Elements.WIND, 1))), ""));
        } else if (behaviour instanceof Behaviour.Elevator) {
            return Optional.of(new Lesson(Lesson.Kind.LIFTS, ""));
        } else if (behaviour instanceof Behaviour.Emitter emitter) {
            return Optional.of(
                    new Lesson(Lesson.Kind.SPOUTS, bandOf(emitter.hit().doses())));
        } else if (behaviour.isHostile()) {
            // A feature sorts its creatures by how they attack, to give them their sounds.
            return Optional.of(new Lesson(
                    Lesson.Kind.HUNTS, feature.soundCategoryOf(behaviour).orElse(feature.name())));
        }
        return behaviour.makes().map(made -> new Lesson(Lesson.Kind.MAKES, made));
    }

    private String bandOf(List<Dose> doses) {
        return rules.elements().dominant(doses).band().band().name();
    }
}
