package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the steps of one level's scripts. */
public final class ScriptReader {
    static final List<String> VERBS =
            List.of("walk", "push", "lift", "drop", "throw", "strike", "cast", "wait", "expect");
    private static final Pattern TILE = Pattern.compile("(-?\\d{1,6}),(-?\\d{1,6})");
    private static final Pattern SECONDS = Pattern.compile("\\d{1,4}(\\.\\d+)?|\\.\\d+");
    private static final int MAX_WAIT = 600;

    private final Terrain terrain;
    private final List<Placement> placements;
    private final Set<String> skills;
    private final Set<String> sent;
    private final Map<String, Integer> byId = new LinkedHashMap<>();
    private final Map<Tile, Integer> topmost = new HashMap<>();

    ScriptReader(Terrain terrain, List<Placement> placements, Set<String> skills) {
        this.terrain = terrain;
        this.placements = placements;
        this.skills = skills;
        sent = Placement.signals(placements);
        for (int index = 0; index < placements.size(); index++) {
            Placement placement = placements.get(index);
            topmost.put(placement.tile(), index);
            if (placement.id() != null) {
                byId.put(placement.id(), index);
            }
        }
    }

    Script script(String name, YamlValue steps, Findings findings) {
        List<Script.ScriptLine> lines = new ArrayList<>();
        if (steps.list().isEmpty()) {
            throw steps.error("\"" + name + "\" has no steps");
        }
        for (YamlValue step : steps.list()) {
            findings.attempt(
                    () -> lines.add(new Script.ScriptLine(step(step, words(step)), step.text(), step.place())));
        }
        return new Script(name, List.copyOf(lines));
    }

    static List<String> words(YamlValue line) {
        if (line.isMap()) {
            throw line.error("write a step with no colon, as in \"walk 3,2\"");
        }
        return List.of(line.name().replaceAll("\\s*,\\s*", ",").split("\\s+", -1));
    }

    Step step(YamlValue line, List<String> words) {
        List<String> rest = words.subList(1, words.size());
        return switch (words.get(0)) {
            case "walk" -> new Step.Walk(onlyTarget(line, "walk", rest));
            case "push" -> push(line, rest);
            case "lift", "drop", "throw", "strike" ->
                new Step.Use(
                        Action.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                        "",
                        onlyTarget(line, words.get(0), rest));
            case "cast" -> cast(line, rest);
            case "wait" -> waiting(line, rest);
            case "expect" -> expectation(line, rest);
            default -> throw unknown(line, "step", words.get(0), VERBS);
        };
    }

    private Step cast(YamlValue line, List<String> words) {
        if (words.size() != 2) {
            throw line.error("write \"cast SKILL X,Y\", or an id in place of X,Y");
        }
        if (!skills.contains(words.get(0))) {
            throw unknown(line, "skill", words.get(0), skills);
        }
        return new Step.Use(Action.CAST, words.get(0), target(line, words.get(1)));
    }

    private static Step push(YamlValue line, List<String> words) {
        if (words.isEmpty()
                || words.size() > 2
                || (words.size() == 2 && !words.get(1).matches("[1-9]\\d{0,2}"))) {
            throw line.error("write \"push DIRECTION\" or \"push DIRECTION TILES\", as in \"push east 2\"");
        }
        List<String> names = Direction.ALL.stream().map(Direction::toString).toList();
        if (!names.contains(words.get(0))) {
            throw unknown(line, "direction", words.get(0), names);
        }
        return new Step.Push(
                Direction.ALL.get(names.indexOf(words.get(0))), words.size() == 2 ? Integer.parseInt(words.get(1)) : 1);
    }

    private Step waiting(YamlValue line, List<String> words) {
        if (words.size() == 1 && SECONDS.matcher(words.get(0)).matches()) {
            float seconds = Float.parseFloat(words.get(0));
            if (seconds > MAX_WAIT) {
                throw line.error("a wait may be at most " + MAX_WAIT + " seconds");
            }
            return new Step.Wait(seconds);
        }
        if (words.equals(List.of("until", "calm"))) {
            return new Step.WaitUntilCalm();
        }
        if (words.size() == 4 && words.get(0).equals("until") && words.get(2).equals("at")) {
            return new Step.WaitUntilAt(named(line, words.get(1)), target(line, words.get(3)));
        }
        boolean negated = words.size() == 3 && words.get(1).equals("not");
        if ((words.size() == 2 || negated) && words.get(0).equals("until")) {
            String signal = words.get(words.size() - 1);
            if (!sent.contains(signal)) {
                throw unknown(
                        line,
                        "signal",
                        signal,
                        Stream.concat(sent.stream(), Stream.of("calm")).toList());
            }
            return new Step.WaitUntilSignal(new Condition.SignalIs(signal, !negated, line.place()));
        }
        throw line.error(
                "write \"wait SECONDS\", \"wait until calm\", \"wait until [not] SIGNAL\" or \"wait until ID at X,Y\"");
    }

    private Step expectation(YamlValue line, List<String> words) {
        if (words.equals(List.of("lost"))) {
            return new Step.ExpectLost();
        }
        if (words.equals(List.of("defeat"))) {
            return new Step.ExpectDefeat();
        }
        if (words.size() == 2 && words.get(0).equals("blocked")) {
            return new Step.ExpectBlocked(target(line, words.get(1)));
        }
        if (words.size() == 2 && words.get(0).equals("gone")) {
            Target target = target(line, words.get(1));
            return new Step.ExpectGone(
                    switch (target.kind()) {
                        case AT -> topmost(line, ((Target.At) target).tile());
                        case NAMED -> (Target.Named) target;
                    });
        }
        throw line.error("write \"expect blocked X,Y\", \"expect gone X,Y\", \"expect defeat\" or \"expect lost\"");
    }

    private Target.Named topmost(YamlValue line, Tile tile) {
        Integer index = topmost.get(tile);
        if (index == null) {
            throw line.error("nothing starts at " + tile + ", so nothing can be gone from there");
        }
        return new Target.Named("the " + placements.get(index).type() + " from " + tile, index);
    }

    private Target onlyTarget(YamlValue line, String verb, List<String> words) {
        if (words.size() != 1) {
            throw line.error("write \"" + verb + " X,Y\", or an id in place of X,Y");
        }
        return target(line, words.get(0));
    }

    private Target target(YamlValue line, String word) {
        boolean named = !TILE.matcher(word).matches() && (!word.matches("[-\\d].*") || byId.containsKey(word));
        return named ? named(line, word) : new Target.At(tile(line, word, terrain));
    }

    public static Tile tile(YamlValue line, String word, Terrain terrain) {
        Matcher matcher = TILE.matcher(word.replace(" ", ""));
        if (!matcher.matches()) {
            throw line.error("\"" + word + "\" is not a tile; write X,Y in whole numbers, and in quotes inside [ ]");
        }
        Tile tile = new Tile(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
        if (!terrain.contains(tile.x(), tile.y())) {
            throw line.error(tile + " is off the map, which runs from 0,0 to "
                    + new Tile(terrain.width() - 1, terrain.depth() - 1));
        }
        return tile;
    }

    private Target.Named named(YamlValue line, String id) {
        Integer index = byId.get(id);
        if (index == null) {
            throw unknown(line, "id", id, byId.keySet());
        }
        return new Target.Named(id, index);
    }

    static InvalidInputException unknown(YamlValue line, String what, String word, Collection<String> known) {
        return new InvalidInputException("unknown-name", line.place(), Names.unknown(what, word, known));
    }
}
