package dev.emberfen.game.content.level;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads one scene of a region. */
final class CutsceneReader {
    private static final float WALKING = 1.8f;
    private static final float RUNNING = 6;

    /** How each step that only a scene has is written. */
    private static final Map<String, String> FORMS = Map.ofEntries(
            Map.entry("look", "look X,Y"),
            Map.entry("follow", "follow ID"),
            Map.entry("zoom", "zoom FACTOR"),
            Map.entry("add", "add ID THING X,Y"),
            Map.entry("remove", "remove ID"),
            Map.entry("move", "move ID X,Y"),
            Map.entry("rush", "rush ID X,Y"),
            Map.entry("toss", "toss ID X,Y"),
            Map.entry("dress", "dress ID MODEL"),
            Map.entry("give", "give ID BUFF"),
            Map.entry("say", "say ID PICTURES"),
            Map.entry("jolt", "jolt ID"),
            Map.entry("sparkle", "sparkle ID"));

    private final Rules rules;
    private final Terrain terrain;
    private final ScriptReader scripts;
    private final Map<String, ThingType> actors = new LinkedHashMap<>();

    CutsceneReader(Rules rules, Terrain terrain, List<Placement> placements, ScriptReader scripts) {
        this.rules = rules;
        this.terrain = terrain;
        this.scripts = scripts;
        for (Placement placement : placements) {
            String id = placement.type().has(Behaviour.Hero.class) ? SceneStep.HERO : placement.id();
            if (id != null) {
                actors.put(id, placement.type());
            }
        }
    }

    Cutscene read(YamlValue.Entry entry, Findings findings) {
        YamlFields fields = entry.value().fields("when", "bright", "then", "steps");
        if (fields.get("steps").list().isEmpty()) {
            throw fields.get("steps").error("\"" + entry.name() + "\" has no steps");
        }
        List<Cutscene.Line> lines = new ArrayList<>();
        fields.list("steps").forEach(step -> findings.attempt(() -> lines.add(line(step))));
        return new Cutscene(
                NameRef.of(entry.key()),
                fields.find("when").map(WiringReader::facts),
                fields.flag("bright"),
                fields.find("then").map(NameRef::of),
                List.copyOf(lines));
    }

    private Cutscene.Line line(YamlValue line) {
        List<String> words = ScriptReader.words(line);
        boolean meanwhile = words.size() > 1 && words.get(0).equals("meanwhile");
        return new Cutscene.Line(
                step(line, words.subList(meanwhile ? 1 : 0, words.size())), meanwhile, line.text(), line.place());
    }

    private SceneStep step(YamlValue line, List<String> words) {
        String verb = words.get(0);
        String form = FORMS.get(verb);
        if (form == null) {
            if (!ScriptReader.VERBS.contains(verb)) {
                throw ScriptReader.unknown(
                        line,
                        "step",
                        verb,
                        Stream.concat(ScriptReader.VERBS.stream(), FORMS.keySet().stream())
                                .sorted()
                                .toList());
            }
            return new SceneStep.Played(scripts.step(line, words));
        }
        int wanted = form.split(" ", -1).length;
        if (verb.equals("say") ? words.size() < wanted : words.size() != wanted) {
            throw line.error("write \"" + form + "\"");
        }
        String last = words.get(words.size() - 1);
        return switch (verb) {
            case "look" -> new SceneStep.LookAt(ScriptReader.tile(line, last, terrain));
            case "zoom" -> zoom(line, last);
            case "add" -> add(line, words);
            default ->
                onActor(line, verb, known(line, "id", words.get(1), actors.keySet()), words.subList(2, words.size()));
        };
    }

    private SceneStep onActor(YamlValue line, String verb, String actor, List<String> rest) {
        if (actor.equals(SceneStep.HERO)
                && List.of("move", "rush", "toss", "remove").contains(verb)) {
            throw line.error("the hero is moved by \"walk X,Y\" alone");
        }
        return switch (verb) {
            case "follow" -> new SceneStep.Follow(actor);
            case "remove" -> new SceneStep.Remove(actor);
            case "move", "rush" -> {
                if (!requireNonNull(actors.get(actor)).walks()) {
                    throw line.error("the " + actors.get(actor) + " cannot walk; \"toss\" moves anything");
                }
                yield new SceneStep.Move(
                        actor, ScriptReader.tile(line, rest.get(0), terrain), verb.equals("rush") ? RUNNING : WALKING);
            }
            case "toss" -> new SceneStep.Toss(actor, ScriptReader.tile(line, rest.get(0), terrain));
            case "dress" ->
                new SceneStep.Dress(
                        actor,
                        rules.models()
                                .use(known(
                                        line,
                                        "model",
                                        rest.get(0),
                                        rules.models().names())));
            case "give" -> new SceneStep.Give(actor, offered(line, rest.get(0)));
            case "say" -> new SceneStep.Say(actor, Picture.row(rest, line, rules.models()));
            case "jolt" -> new SceneStep.Jolt(actor);
            default -> new SceneStep.Sparkle(actor);
        };
    }

    private Buff offered(YamlValue line, String name) {
        return rules.table()
                .find(name)
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .orElseThrow(() -> ScriptReader.unknown(
                        line, "state or instant", name, rules.table().names()));
    }

    private static SceneStep zoom(YamlValue line, String factor) {
        float value = factor.matches("\\d(\\.\\d+)?") ? Float.parseFloat(factor) : 0;
        if (value < 0.5f || value > 2.5f) {
            throw line.error("a zoom is from 0.5 to 2.5, where 1 is as in play");
        }
        return new SceneStep.Zoom(value);
    }

    private SceneStep add(YamlValue line, List<String> words) {
        ThingType type =
                rules.thing(known(line, "thing", words.get(2), rules.things().keySet()));
        if (type.has(Behaviour.Hero.class)
                || type.has(Behaviour.Flier.class)
                || type.has(Behaviour.Machine.class)
                || type.is(Body::opaque)) {
            throw line.error("a scene cannot add a hero, a missile, a machine or a wall");
        }
        if (actors.putIfAbsent(words.get(1), type) != null) {
            throw line.error("the id \"" + words.get(1) + "\" is in use");
        }
        return new SceneStep.Add(words.get(1), type, ScriptReader.tile(line, words.get(3), terrain));
    }

    private static String known(YamlValue line, String what, String word, Collection<String> names) {
        if (!names.contains(word)) {
            throw ScriptReader.unknown(line, what, word, names);
        }
        return word;
    }
}
