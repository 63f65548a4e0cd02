package dev.emberfen.game.content.level;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.yaml.CharGrid;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Fingerprints;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads a level file. */
public final class LevelReader {
    private LevelReader() {}

    /** Reads and checks a level. Errors are thrown as an {@link InvalidInputException}. */
    public static Level read(Path file, Rules rules) {
        return read(file, TextFiles.read(file), rules);
    }

    /** Reads a level from text. {@code file} only supplies the level's id and the name in error messages. */
    public static Level read(Path file, String text, Rules rules) {
        return read(file, text, rules, true);
    }

    /** Reads a level without its scripts, so that it can be edited while they refer to things that are gone. */
    public static Level readWithoutScripts(Path file, String text, Rules rules) {
        return read(file, text, rules, false);
    }

    private static Level read(Path file, String text, Rules rules, boolean withScripts) {
        YamlFields fields = YamlFiles.open(
                text,
                file,
                "name",
                "was",
                "theme",
                "skills",
                "win",
                "ground",
                "heights",
                "things",
                "legend",
                "needs",
                "solution",
                "alternatives",
                "wisp",
                "traps",
                "scenes",
                "paths");
        CharGrid ground = new CharGrid("ground", fields.get("ground"));
        Terrain terrain = terrain(
                ground,
                fields.find("heights").map(value -> new CharGrid("heights", value).matching(ground)),
                rules.grounds());
        List<Placement> placements = LegendReader.read(
                fields, new CharGrid("things", fields.get("things")).matching(ground), terrain, rules);

        Findings findings = new Findings();
        List<Level.SkillGrant> skills =
                fields.find("skills").map(value -> skills(value, rules)).orElse(List.of());
        ScriptReader scripts =
                new ScriptReader(terrain, placements, rules.skills().keySet());
        Function<String, Optional<Script>> single = key -> fields.find(key)
                .filter(steps -> withScripts && !steps.list().isEmpty())
                .map(steps -> scripts.script(key, steps, findings));
        Optional<Script> solution = single.apply("solution");
        Optional<Script> wisp = single.apply("wisp");
        Function<String, List<Script>> named = key -> fields.entries(key).stream()
                .filter(entry -> withScripts)
                .map(entry -> scripts.script(entry.key().text(), entry.value(), findings))
                .toList();
        List<Script> alternatives = named.apply("alternatives");
        List<Script> traps = named.apply("traps");

        findings.failOnErrors();
        if (wisp.isPresent()
                && placements.stream().noneMatch(each -> each.type().has(Behaviour.Prize.class))) {
            throw fields.get("wisp").error("this script is for a wisp, and the level has none");
        }
        for (Script trap : traps) {
            if (!(trap.last().step() instanceof Step.Expectation)) {
                throw new InvalidInputException(
                        "bad-value",
                        trap.last().place(),
                        "a trap must end with an \"expect\" step that says how it fails");
            }
        }
        return new Level(
                DataFiles.idOf(file),
                fields.find("name").map(YamlValue::text).orElse(DataFiles.idOf(file)),
                fields.list("was").stream()
                        .map(id -> new NameRef(DataFiles.withoutExtension(id.text()), id.place()))
                        .toList(),
                new Place(file.toString(), 0),
                new Level.SourceText(
                        text,
                        Fingerprints.of(fields.canonical("ground", "heights", "things", "legend", "skills", "win"))),
                fields.find("theme").map(NameRef::of),
                rules,
                terrain.withShafts(placements.stream()
                        .flatMap(each -> each.type().travelsTo().map(to -> Map.entry(each.tile(), to)).stream())
                        .toList()),
                placements,
                skills,
                fields.find("win").flatMap(LevelReader::win),
                solution,
                alternatives,
                wisp,
                traps,
                fields.list("needs").stream().map(NameRef::of).toList(),
                new RegionReader(rules, terrain, placements, scripts).read(fields, withScripts));
    }

    /**
     * Reads skill names, cast limits such as {@code {frost: 2}}, or a list of both. The result is in the order of the
     * rules.
     */
    private static List<Level.SkillGrant> skills(YamlValue value, Rules rules) {
        Map<String, Integer> casts = new HashMap<>();
        BiConsumer<YamlValue, Integer> grant = (name, count) -> {
            if (!rules.skills().containsKey(name.name())) {
                throw name.unknown("skill", rules.skills().keySet());
            }
            if (casts.put(name.name(), count) != null) {
                throw name.error("\"" + name.name() + "\" is given twice");
            }
        };
        for (YamlValue item : value.list()) {
            if (item.isMap()) {
                item.entries()
                        .forEach(entry -> grant.accept(
                                entry.key(),
                                entry.value().isEmpty()
                                        ? Level.SkillGrant.UNLIMITED
                                        : entry.value().integer(0, 99)));
            } else {
                grant.accept(item, Level.SkillGrant.UNLIMITED);
            }
        }
        return rules.skills().values().stream()
                .filter(skill -> casts.containsKey(skill.name()))
                .map(skill -> new Level.SkillGrant(skill, requireNonNull(casts.get(skill.name()))))
                .toList();
    }

    private static Optional<Condition> win(YamlValue value) {
        if (value.isMap()) {
            return Optional.of(WiringReader.condition(value.fields("signal").get("signal")));
        }
        if (value.isList() || !value.name().equals("exit")) {
            throw value.error("write \"win: {signal: NAME}\", or leave it out for the exit");
        }
        return Optional.empty();
    }

    private static Terrain terrain(CharGrid ground, Optional<CharGrid> heights, List<GroundType> known) {
        int width = ground.width();
        Map<Integer, GroundType> byLetter = known.stream().collect(Collectors.toMap(GroundType::letter, type -> type));
        GroundType[] grounds = new GroundType[width * ground.depth()];
        int[] levels = new int[grounds.length];
        for (int i = 0; i < grounds.length; i++) {
            Tile tile = new Tile(i % width, i / width);
            grounds[i] = byLetter.get(Character.toLowerCase(ground.at(tile)));
            if (grounds[i] == null) {
                throw ground.unknown(
                        tile,
                        "use "
                                + known.stream()
                                        .filter(type -> type.letter() != '.')
                                        .map(type -> Character.toString(type.letter()))
                                        .collect(Collectors.joining(", "))
                                + " or .");
            }
            levels[i] = heightAt(tile, ground, heights);
        }
        return new Terrain(width, ground.depth(), grounds, levels, levels);
    }

    /** A tile's digit. Where there is no ground, a dot will do. */
    public static int heightAt(Tile tile, CharGrid ground, Optional<CharGrid> heights) {
        int symbol = heights.map(grid -> grid.at(tile)).orElse((int) '1');
        int height = symbol == '.' && ground.at(tile) == Ground.NOTHING.symbol() ? 1 : Character.digit(symbol, 10);
        if (height < 0) {
            throw heights.orElseThrow().unknown(tile, "use a digit");
        }
        return height;
    }
}
