package dev.emberfen.game.content.level;

import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.ThingsReader;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Copies a level with one recipe, buff, skill, thing or element turned off. Placement indexes are kept, so its scripts still
 * apply.
 */
public record LevelAblation(Level level, String name) {
    /** A ground stands for the thing that it holds. */
    public LevelAblation {
        String given = Names.key(name);
        if (!plainNames(level.rules()).contains(given)) {
            name = level.rules().grounds().stream()
                    .filter(ground -> ground.name().equals(given))
                    .flatMap(ground -> ground.holds().stream())
                    .findFirst()
                    .orElse(name);
        }
    }

    /** Why a name cannot be turned off, if it cannot. */
    public static Optional<String> unknown(Rules rules, String name) {
        List<String> known = Stream.of(
                        plainNames(rules).stream(),
                        rules.elements().all().stream().map(Element::name),
                        rules.grounds().stream()
                                .filter(ground -> ground.holds().isPresent())
                                .map(GroundType::name))
                .flatMap(names -> names)
                .toList();
        return known.contains(Names.key(name))
                ? Optional.empty()
                : Optional.of(Names.unknown("recipe, buff, skill or thing", name, known));
    }

    private static List<String> plainNames(Rules rules) {
        return Stream.of(
                        rules.table().recipes().stream().map(Recipe::name),
                        rules.table().names().stream(),
                        rules.skills().keySet().stream(),
                        rules.things().keySet().stream())
                .flatMap(names -> names.map(Names::key))
                .distinct()
                .toList();
    }

    /** Turns off everything with the name, as a skill and a thing may share one. */
    public Level apply() {
        Rules rules = level.rules();
        Map<String, ThingType> things = new LinkedHashMap<>();
        rules.things().forEach((key, type) -> things.put(key, changed(type)));
        IdentityHashMap<ThingType, ThingType> placed = new IdentityHashMap<>();
        return new Level(
                level.id(),
                level.name(),
                level.previousIds(),
                level.place(),
                level.source(),
                level.theme(),
                rules.with(table(rules.table()), things, rules.fingerprint() + " without " + name),
                level.terrain(),
                level.placements().stream()
                        .map(each -> isOff(each.type())
                                ? new Placement(
                                        changed(each.type()), each.tile(), each.id(), each.facing(), null, Wiring.NONE)
                                : new Placement(
                                        placed.computeIfAbsent(each.type(), this::changed),
                                        each.tile(),
                                        each.id(),
                                        each.facing(),
                                        each.model(),
                                        each.wiring()))
                        .toList(),
                level.skills().stream()
                        .filter(grant -> !matchesName(grant.skill().name()))
                        .toList(),
                level.win(),
                level.solution(),
                level.alternatives(),
                level.wisp(),
                level.traps(),
                level.needs(),
                level.region());
    }

    private boolean matchesName(String other) {
        return Names.key(other).equals(Names.key(name));
    }

    /** Only if nothing else has the name, since {@code water} is a thing too. */
    private boolean isOff(Element element) {
        return matchesName(element.name()) && !plainNames(level.rules()).contains(Names.key(name));
    }

    private boolean isOff(ThingType type) {
        return matchesName(type.name()) && !type.has(Behaviour.Hero.class);
    }

    /** A thing that is off becomes an empty placeholder, and behaviours that would launch or grow it are dropped. */
    private ThingType changed(ThingType type) {
        if (isOff(type)) {
            return new ThingType(
                    type.name(),
                    List.of(),
                    List.of(),
                    null,
                    0,
                    false,
                    List.of(),
                    List.of(),
                    Map.of(),
                    List.of(),
                    List.of(),
                    Map.of(),
                    Set.of(),
                    Kind.named(type.name()));
        }
        List<Behaviour> behaviours = type.behaviours().stream()
                .filter(behaviour -> behaviour.makes().filter(this::matchesName).isEmpty())
                .toList();
        RuleTable table = level.rules().table();
        List<Buff> buffs = Stream.concat(type.traits().stream(), type.states().stream())
                .filter(buff -> !matchesName(buff))
                .map(table::buff)
                .toList();
        List<Sensor> sensors = type.sensors().stream()
                .filter(sensor -> !isOff(sensor.element()))
                .toList();
        List<Link> links =
                type.links().stream().filter(link -> !isOff(link.element())).toList();
        return new ThingType(
                        type.name(),
                        type.models(),
                        behaviours,
                        type.body(),
                        type.hearts(),
                        type.precious(),
                        List.of(),
                        List.of(),
                        Map.of(),
                        sensors,
                        links,
                        type.effects(),
                        type.continuousEffectTypes(),
                        ThingsReader.kind(type.name(), sensors, links, type.effects()))
                .with(behaviours, buffs, type.seconds());
    }

    /** The recipes of a buff that is off are replaced by one that consumes every offer of it. */
    private RuleTable table(RuleTable table) {
        RuleTable others = table.without(recipe -> matchesName(recipe.name()));
        return table.find(name)
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .map(buff -> others.swallowing(buff, "without " + buff.name()))
                .orElse(others);
    }

    /** The error for a level's need that names nothing. */
    public static Optional<Diagnostic> unknown(Rules rules, NameRef need) {
        return unknown(rules, need.name()).map(why -> Diagnostic.error("unknown-name", need.place(), why));
    }
}
