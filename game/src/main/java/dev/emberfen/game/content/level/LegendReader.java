package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BehaviourReader;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.CharGrid;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a level's {@code things} grid and {@code legend} into placements. */
public final class LegendReader {
    private static final int MAX_THINGS = 100_000;
    private static final List<String> KEYS =
            List.of("thing", "id", "buffs", "seconds", "facing", "model", "sends", "hold", "opens", "when");

    public static final Map<Integer, String> BUILT_IN = Map.of((int) '@', "hero", (int) 'E', "exit");

    /** A legend's entry, before it is placed on a tile. */
    private record Template(
            ThingType type,
            @Nullable String id,
            @Nullable Direction facing,
            @Nullable String model,
            Wiring wiring) {
        Template(ThingType type) {
            this(type, null, null, null, Wiring.NONE);
        }
    }

    private final Rules rules;
    private final NameResolver names;
    private final Terrain terrain;
    private final Map<Integer, List<Template>> legend = new HashMap<>();
    private final List<Placement> placements = new ArrayList<>();
    private final Map<String, Tile> ids = new HashMap<>();
    private @Nullable Tile hero;

    private LegendReader(Rules rules, Terrain terrain) {
        this.rules = rules;
        this.terrain = terrain;
        names = NameResolver.of(rules);
        BUILT_IN.forEach((symbol, name) -> {
            if (rules.things().containsKey(name)) {
                legend.put(symbol, List.of(new Template(rules.thing(name))));
            }
        });
    }

    static List<Placement> read(YamlFields level, CharGrid grid, Terrain terrain, Rules rules) {
        LegendReader reader = new LegendReader(rules, terrain);
        Findings findings = new Findings();
        level.entries("legend").forEach(entry -> findings.attempt(() -> reader.define(entry)));
        findings.failOnErrors();
        terrain.tiles().forEach(tile -> reader.fill(tile, grid));
        if (reader.hero == null) {
            throw level.get("things").error("the level has no hero; put one \"@\" in \"things\"");
        }
        return List.copyOf(reader.placements);
    }

    private void define(YamlValue.Entry entry) {
        int[] symbol = entry.key().text().codePoints().toArray();
        if (symbol.length != 1 || symbol[0] == '.') {
            throw entry.key().error("a legend's key is one character, and not \".\"");
        }
        if (entry.value().list().isEmpty()) {
            throw entry.key().error("\"" + entry.key().text() + "\" names no thing");
        }
        if (entry.value().list().size() > Placement.MAX_PER_TILE) {
            throw entry.key().tooLarge("a tile may hold at most 100 things");
        }
        legend.put(symbol[0], entry.value().list().stream().map(this::template).toList());
    }

    private Template template(YamlValue value) {
        if (!value.isMap()) {
            return new Template(rules.thing(names.thing(value)));
        }
        YamlFields fields = value.fields(Stream.concat(KEYS.stream(), rules.features().legendKeys().stream())
                .toArray(String[]::new));
        List<Buff> buffs = fields.list("buffs").stream()
                .map(name -> names.buff(name, Buff.Type.STATE, Buff.Type.TRAIT))
                .toList();
        if (fields.find("id").filter(id -> !id.name().matches("[^\\s,]+")).isPresent()) {
            throw fields.get("id").error("an id is one word, with no spaces or commas");
        }
        ThingType type = rules.thing(names.thing(fields.get("thing")));
        List<Behaviour> behaviours = new BehaviourReader(rules.features(), names).withLegend(type, fields, terrain);
        behaviours.forEach(behaviour -> behaviour.checkReferences(rules.things(), value));
        return new Template(
                type.with(behaviours, buffs, seconds(fields, buffs)),
                fields.find("id").map(YamlValue::name).orElse(null),
                fields.find("facing")
                        .map(way -> way.choice("direction", Direction.class))
                        .orElse(null),
                fields.find("model").map(names::model).orElse(null),
                WiringReader.read(fields, type));
    }

    /** Durations by state; a single one is for the states under {@code buffs}. */
    private Map<String, Double> seconds(YamlFields fields, List<Buff> buffs) {
        Optional<YamlValue> single = fields.find("seconds").filter(value -> !value.isMap());
        if (single.isEmpty()) {
            return names.seconds(fields.entries("seconds"));
        }
        Map<String, Double> seconds = new LinkedHashMap<>();
        buffs.stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .forEach(buff -> seconds.put(buff.name(), single.get().seconds()));
        if (seconds.isEmpty()) {
            throw single.get().error("say which state this is for, as in \"seconds: {burning: 6}\"");
        }
        return seconds;
    }

    private void fill(Tile tile, CharGrid grid) {
        ThingType ofGround = terrain.type(tile).holds().map(rules::thing).orElse(null);
        if (ofGround != null) {
            place(new Template(ofGround), tile, grid);
        }
        if (grid.at(tile) == '.') {
            return;
        }
        List<Template> templates = legend.get(grid.at(tile));
        if (templates == null) {
            String builtIn = BUILT_IN.get(grid.at(tile));
            throw grid.unknown(
                    tile, builtIn == null ? "add it to \"legend\"" : "things.yaml has no \"" + builtIn + "\"");
        }
        templates.forEach(template -> place(template, tile, grid));
    }

    private void place(Template template, Tile tile, CharGrid grid) {
        if (placements.size() == MAX_THINGS) {
            throw grid.error(tile, "too-large", "a level may have at most 100,000 things");
        }
        ThingType type = template.type();
        if (type.has(Behaviour.Hero.class)) {
            if (hero != null) {
                throw grid.error(tile, "bad-value", "there is a second hero at " + tile + "; the first is at " + hero);
            }
            hero = tile;
        }
        Ground ground = terrain.ground(tile);
        boolean needsFooting = type.has(Behaviour.Hero.class) || type.has(Behaviour.Exit.class);
        if (type.has(Behaviour.Flier.class)) {
            throw grid.error(
                    tile,
                    "bad-value",
                    "the " + template.type() + " at " + tile + " cannot be placed: only a skill sends it off");
        }
        if (needsFooting && ((ground.isGap() && !isDecked(tile)) || ground == Ground.WALL)) {
            String where = ground == Ground.WALL
                    ? "in a wall"
                    : ground.isWater() ? "in deep water" : "where there is no ground";
            throw grid.error(tile, "bad-value", "the " + template.type() + " at " + tile + " is " + where);
        }
        Tile earlier = template.id() == null ? null : ids.put(template.id(), tile);
        if (earlier != null) {
            throw grid.error(
                    tile, "bad-value", "the id \"" + template.id() + "\" is at both " + earlier + " and " + tile);
        }
        placements.add(new Placement(
                template.type(), tile, template.id(), template.facing(), template.model(), template.wiring()));
    }

    private boolean isDecked(Tile tile) {
        for (int index = placements.size() - 1;
                index >= 0 && placements.get(index).tile().equals(tile);
                index--) {
            if (placements.get(index).type().hasShape(Body.BodyShape.DECK)) {
                return true;
            }
        }
        return false;
    }
}
