package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.Kind;
import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.look.PackTexts;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Fingerprints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads {@code things.yaml}. */
public final class ThingsReader {
    private static final String[] TRIGGERS =
            Arrays.stream(Trigger.values()).map(Trigger::key).toArray(String[]::new);
    private static final String[] THING_KEYS = Stream.concat(
                    Stream.of(
                            "model",
                            "clips",
                            "hide",
                            "behaviour",
                            "body",
                            "hearts",
                            "precious",
                            "traits",
                            "holds",
                            "senses",
                            "seconds"),
                    Stream.of(TRIGGERS))
            .toArray(String[]::new);
    private static final int MAX_EMISSIONS = 32;

    private final NameResolver names;
    private final EffectReader effects;
    private final BehaviourReader behaviours;
    private final List<Link> links;
    private final Map<Trigger, Map<String, List<Effect>>> defaults;

    private ThingsReader(NameResolver names, FeatureSet features, YamlFields file) {
        behaviours = new BehaviourReader(features, names);
        this.names = names;
        effects = new EffectReader(names);
        links = file.entries("links").stream()
                .filter(entry -> !entry.value().isEmpty())
                .map(entry -> link(entry, names))
                .toList();
        defaults = file.find("defaults")
                .map(value -> effects.triggers(value.fields(TRIGGERS), Map.of()))
                .orElse(Map.of());
    }

    /** {@code layers} are the packs that a pack extends, and last the pack itself. */
    public static Rules read(
            List<PackLayer> layers,
            RuleTable table,
            Assets assets,
            ModelLibrary models,
            FeatureSet features,
            Findings warnings) {
        Findings findings = new Findings();
        YamlFields file = ThingsFile.read(layers, table, findings);
        List<Path> folders = layers.stream().map(PackLayer::folder).toList();
        List<YamlValue.Entry> entries = file.entries("things");
        ElementSet elements = ElementReader.read(ElementReader.merged(assets, file.find("elements")));
        NameResolver names = new NameResolver(
                table,
                elements,
                entries.stream().map(YamlValue.Entry::name).toList(),
                layers.stream().flatMap(layer -> layer.removes().stream()).toList(),
                models);
        ThingsReader reader = new ThingsReader(names, features, file);
        Map<String, ThingType> things = new LinkedHashMap<>();
        for (YamlValue.Entry entry : entries) {
            findings.attempt(() -> things.put(entry.name(), reader.thing(entry)));
        }
        findings.failOnErrors();

        List<GroundType> grounds = GroundReader.read(file.entries("ground"), names);
        Map<String, Skill> skills = new LinkedHashMap<>();
        file.entries("skills")
                .forEach(entry -> findings.attempt(() -> {
                    Skill skill = Skill.read(entry, names, things);
                    skill.checkSharedMissile(skills.values(), entry.key());
                    skills.put(entry.name(), skill);
                }));
        entries.forEach(entry -> findings.attempt(() -> requireNonNull(things.get(entry.name()))
                .behaviours()
                .forEach(behaviour -> behaviour.checkReferences(things, entry.key()))));
        findings.failOnErrors();
        PackLayer own = layers.get(layers.size() - 1);
        ThingsFile.open(own).ifPresent(written -> new YamlWarnings(warnings).inThings(written, own.extendsAny()));
        List<FeatureTables.Data> featureData = new ArrayList<>();
        features.all(FeatureTables.class)
                .forEach(tables -> tables.read(folders, things, table, warnings).ifPresent(featureData::add));
        return new Rules(
                table,
                elements,
                Collections.unmodifiableMap(things),
                Collections.unmodifiableMap(skills),
                grounds,
                folders,
                new LooksReader(assets, folders).read(file, names, elements, reader.links, skills),
                PackTexts.read(folders, warnings),
                models,
                features,
                List.copyOf(featureData),
                Fingerprints.of(canonical(table)
                        + canonicalTables(features, folders)
                        + CosmeticKeys.without(file).canonical("links", "ground", "defaults", "skills", "things")
                        + elements.all().stream()
                                .skip(Elements.ALL.size())
                                .map(element -> element.name() + element.bands())
                                .collect(Collectors.joining())));
    }

    private static String canonicalTables(FeatureSet features, List<Path> folders) {
        return FeatureTables.all(features).stream()
                .flatMap(table -> table.rows(folders, new Findings()).stream()
                        .map(row ->
                                table.columns().stream().map(row::text).toList().toString()))
                .collect(Collectors.joining());
    }

    private static String canonical(RuleTable table) {
        return Stream.concat(
                                table.buffs().stream()
                                        .map(buff -> Arrays.asList(
                                                buff, buff.type(), buff.beats(), buff.stacking(), buff.then())),
                                table.recipes().stream()
                                        .map(recipe -> List.of(
                                                recipe,
                                                recipe.incoming(),
                                                recipe.priority(),
                                                recipe.requires(),
                                                recipe.unless(),
                                                recipe.keeps(),
                                                recipe.produces())))
                        .toList()
                + table.buffs().stream()
                        .map(table::recipesFor)
                        .filter(ThingsReader::isOrderedByPack)
                        .map(String::valueOf)
                        .collect(Collectors.joining());
    }

    /** Whether the order of some recipes rests on whose they are, which their rows do not show. */
    private static boolean isOrderedByPack(List<Recipe> tried) {
        return IntStream.range(1, tried.size())
                .anyMatch(i -> tried.get(i).priority() == tried.get(i - 1).priority()
                        && tried.get(i).layer() != tried.get(i - 1).layer());
    }

    private static Link link(YamlValue.Entry entry, NameResolver names) {
        SensorBand sensorBand = names.sensorBand(entry.key());
        Buff buff = names.buff(entry.value(), Buff.Type.STATE, Buff.Type.INSTANT);
        return new Link(sensorBand.element(), sensorBand.band(), buff.name());
    }

    private ThingType thing(YamlValue.Entry entry) {
        YamlFields fields = entry.value().fields(THING_KEYS);
        List<Behaviour> thingBehaviours =
                fields.find("behaviour").map(behaviours::read).orElse(List.of());
        Body body = fields.find("body").map(BodyReader::body).orElse(null);

        List<Sensor> sensors = new ArrayList<>();
        List<Link> linked = new ArrayList<>();
        fields.list("senses").forEach(sense -> addSense(sense, sensors, linked));
        Map<Trigger, Map<String, List<Effect>>> triggers = effects.triggers(fields, defaults);
        for (YamlValue.Entry felt : fields.entries("feels")) {
            Element element = names.sensorBand(felt.key()).element();
            if (sensors.stream().noneMatch(sensor -> sensor.element().equals(element))) {
                throw felt.key().error("to feel \"" + felt.name() + "\", add " + element.name() + " to \"senses\"");
            }
        }

        if (triggers.getOrDefault(Trigger.WHILE, Map.of()).values().stream()
                        .flatMap(List::stream)
                        .filter(Effect.Emit.class::isInstance)
                        .count()
                > MAX_EMISSIONS) {
            throw entry.key().error("a thing may have at most " + MAX_EMISSIONS + " emissions, counting the defaults");
        }
        List<Buff> buffs = Stream.concat(
                        fields.list("traits").stream().map(name -> names.buff(name, Buff.Type.TRAIT)),
                        fields.list("holds").stream().map(name -> names.buff(name, Buff.Type.STATE)))
                .toList();
        ThingType type = new ThingType(
                        entry.name(),
                        names.models(entry.name(), fields),
                        thingBehaviours,
                        body,
                        fields.integer(
                                "hearts",
                                thingBehaviours.stream().anyMatch(Behaviour.Hero.class::isInstance) ? 3 : 0,
                                1,
                                100),
                        fields.flag("precious"),
                        List.of(),
                        List.of(),
                        Map.of(),
                        List.copyOf(sensors),
                        List.copyOf(linked),
                        triggers,
                        triggers.getOrDefault(Trigger.WHILE, Map.of()).values().stream()
                                .flatMap(List::stream)
                                .map(Effect::getClass)
                                .collect(Collectors.toUnmodifiableSet()),
                        kind(entry.name(), sensors, linked, triggers))
                .with(thingBehaviours, buffs, names.seconds(fields.entries("seconds")));
        BehaviourReader.checkThing(type, entry.key());
        return type;
    }

    /** An element's name, or {@code {element: NAME, gain: 2, range: 0.6, link: false}}. */
    private void addSense(YamlValue sense, List<Sensor> sensors, List<Link> linked) {
        YamlFields fields = sense.isMap()
                ? sense.fields("element", "gain", "range", "link")
                : new YamlFields(sense, Map.of("element", sense));
        Element element = names.element(fields.get("element"));
        if (sensors.stream().anyMatch(sensor -> sensor.element().equals(element))) {
            throw sense.error(element.name() + " is sensed twice");
        }
        sensors.add(new Sensor(
                element, fields.integer("gain", 1, 0, 100), fields.number("range", Float.POSITIVE_INFINITY, 0, 1000)));
        if (fields.find("link").map(YamlValue::flag).orElse(true)) {
            links.stream().filter(link -> link.element().equals(element)).forEach(linked::add);
        }
    }

    /**
     * Builds the element library's kind. The library runs emissions and hits itself, so that it knows which buff caused
     * them.
     */
    public static Kind kind(
            String name, List<Sensor> sensors, List<Link> links, Map<Trigger, Map<String, List<Effect>>> triggers) {
        Kind kind = Kind.named(name);
        for (Sensor sensor : sensors) {
            kind = kind.senses(sensor);
        }
        for (Link link : links) {
            kind = kind.link(link);
        }

        for (Trigger trigger : List.of(Trigger.WHILE, Trigger.GAINS)) {
            for (Map.Entry<String, List<Effect>> each :
                    triggers.getOrDefault(trigger, Map.of()).entrySet()) {
                for (Effect effect : each.getValue()) {
                    if (effect instanceof Effect.Emit emit) {
                        kind = kind.emitsWhile(each.getKey(), emit.property());
                    } else if (effect instanceof Effect.Relay relay) {
                        kind = kind.relaysWhile(each.getKey(), relay.element(), relay.reach());

                    } else if (effect instanceof Effect.Deliver deliver) {
                        kind = kind.delivers(each.getKey(), deliver.hit());
                    }
                }
            }
        }

        return kind;
    }
}
