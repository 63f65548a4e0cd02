package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a thing's {@code behaviour}, and a level's changes to it. */
public record BehaviourReader(NameResolver names) {
    private static final List<String> NAMES = List.of(
            "hero", "graze", "hunt", "drift", "fly", "exit", "plate", "gauge", "gate", "lift", "spout", "launch",
            "grow", "prop", "weather");
    private static final Hit USUAL_STRIKE = new Hit(0.55f, new Dose(Elements.IMPACT, 2));
    private static final float SOONEST = 0.5f;
    private static final float LATEST = 600;
    private static final float FURTHEST = 16;

    /** A name alone, or a name with numbers: {@code {graze: {walk: 0.8}}}. */
    Behaviour read(YamlValue value) {
        if (value.isMap() && value.entries().size() != 1) {
            throw value.bad("a thing has one behaviour, as in {graze: {walk: 0.8}}");
        }
        YamlValue word = value.isMap() ? value.entries().get(0).key() : value;
        Function<String, YamlFields> with = keys -> value.isMap()
                ? value.entries().get(0).value().fields(keys.split(" ", -1))
                : new YamlFields(value, Map.of());
        return switch (word.name()) {
            case "hero" -> hero(with.apply("walk carrying range throw strike"));
            case "graze" -> graze(with.apply("walk roam"));
            case "hunt" -> hunt(with.apply("walk chase sight view thinks touch charge"));
            case "drift" -> drift(with.apply("speed tiles"));
            case "fly" -> fly(with.apply("speed trail burst takes"));
            case "exit" -> new Behaviour.Exit();
            case "plate" -> new Behaviour.Plate(with.apply("mass").number("mass", 10, 0, 10_000));
            case "gauge" -> gauge(with.apply("band hold"));
            case "gate" -> new Behaviour.Gate();
            case "lift" -> new Behaviour.Lift(with.apply("speed").number("speed", 1.2f, 0.1f, 4));
            case "spout" ->
                new Behaviour.Spout(EffectReader.aimedHit(with.apply("hit").get("hit")));
            case "launch" -> launch(with.apply("fires every reach"), null);
            case "grow" -> grow(with.apply("grows every reach"), null);
            case "prop" -> new Behaviour.Prop();
            case "weather" -> weather(with.apply("clock ceiling jitter haste every warning lasts force"));
            default -> throw word.unknown("behaviour", NAMES);
        };
    }

    /** A behaviour with a legend entry's {@code reach}, {@code every} and {@code fires}. */
    public Behaviour changed(Behaviour usual, YamlFields entry) {
        if (usual instanceof Behaviour.Launch launch) {
            return launch(entry, launch);
        }
        entry.refuse("fires", "a launcher");
        if (usual instanceof Behaviour.Grow grow) {
            return grow(entry, grow);
        }
        entry.refuse("every", "a launcher or what grows things");
        if (usual instanceof Behaviour.Spout spout) {
            return new Behaviour.Spout(Hits.reaching(
                    spout.hit(), entry.number("reach", spout.hit().shape().reach(), 0, FURTHEST)));
        }
        entry.refuse("reach", "what blows, sprays, launches or grows things");
        return usual;
    }

    /** Refuses a body that the behaviour cannot work with. */
    static void checkFits(Behaviour behaviour, @Nullable Body body, YamlValue name) {
        Body.BodyShape form = body == null || body.isLoose() ? null : body.shape();
        if (behaviour.walks() && form != Body.BodyShape.ROUND) {
            throw name.bad("a thing that walks needs a round body with no mass, as in \"body: {round: [0.56, 1]}\"");
        }
        if (body != null && (behaviour instanceof Behaviour.Drift || behaviour instanceof Behaviour.Fly)) {
            throw name.bad(
                    "a thing that " + (behaviour instanceof Behaviour.Fly ? "flies" : "drifts") + " has no body");
        }
        if (behaviour instanceof Behaviour.Prop
                && (body == null || !body.isLoose() || body.shape() != Body.BodyShape.BALL)) {
            throw name.bad("a prop needs a ball with a mass, as in \"body: {ball: 0.6, mass: 1, passable: true}\"");
        }
        if (behaviour instanceof Behaviour.Gate && form != Body.BodyShape.BOX) {
            throw name.bad("a gate needs a box with no mass, as in \"body: {box: [1, 1.2], opaque: true}\"");
        }
        if (behaviour instanceof Behaviour.Lift && form != Body.BodyShape.DECK) {
            throw name.bad("a lift needs a deck, as in \"body: {deck: 0.2, opaque: true}\"");
        }
    }

    private static Behaviour weather(YamlFields fields) {
        return new Behaviour.Weather(
                fields.number("clock", 0, 0, 3600),
                fields.number("ceiling", 5.5f, 3, 12),
                fields.number("jitter", 0.15f, 0, 0.5f),
                fields.number("haste", 1.5f, 1, 2),
                new Behaviour.Gusts(
                        fields.number("every", 14, 1, LATEST),
                        fields.number("warning", 2, SOONEST, 10),
                        fields.number("lasts", 3, SOONEST, 30),
                        fields.number("force", 1.2f, 0, 20)));
    }

    private static Behaviour hero(YamlFields fields) {
        return new Behaviour.Hero(
                fields.number("walk", 3, 0.5f, 8),
                fields.number("carrying", 2, 0.5f, 8),
                fields.number("range", 1.5f, 1, 3),
                fields.number("throw", 3, 1, 10),
                fields.find("strike").map(EffectReader::hit).orElse(USUAL_STRIKE));
    }

    private static Behaviour graze(YamlFields fields) {
        return new Behaviour.Graze(fields.number("walk", 0.8f, 0.1f, 8), fields.whole("roam", 1, 0, 16));
    }

    private static Behaviour hunt(YamlFields fields) {
        return new Behaviour.Hunt(
                fields.number("walk", 1.1f, 0.1f, 8),
                fields.number("chase", 2.2f, 0.1f, 8),
                fields.number("sight", 5, 0, FURTHEST),
                fields.number("view", 90, 1, 360),
                fields.number("thinks", 2.5f, SOONEST, LATEST),
                fields.whole("touch", 1, 0, 100),
                fields.find("charge")
                        .map(value -> charge(value.fields("after", "distance", "speed", "impact")))
                        .orElse(null));
    }

    private static Behaviour.Charge charge(YamlFields fields) {
        return new Behaviour.Charge(
                fields.number("after", 1.5f, 0, LATEST),
                fields.number("distance", 6, 1, FURTHEST),
                fields.number("speed", 8, 1, 12),
                fields.whole("impact", 3, 1, 3));
    }

    private static Behaviour drift(YamlFields fields) {
        return new Behaviour.Drift(fields.number("speed", 4, 0.1f, 20), fields.whole("tiles", 3, 1, 32));
    }

    private Behaviour fly(YamlFields fields) {
        return new Behaviour.Fly(
                fields.number("speed", 4, 0.5f, 20),
                fields.find("trail").map(EffectReader::aimedHit).orElse(null),
                fields.find("burst").map(EffectReader::aimedHit).orElse(null),
                fields.list("takes").stream()
                        .map(name -> names.buff(name, Buff.Type.STATE).name())
                        .toList());
    }

    private static Behaviour gauge(YamlFields fields) {
        return new Behaviour.Gauge(NameResolver.feeling(fields.get("band")), fields.number("hold", 0, 0, LATEST));
    }

    private Behaviour launch(YamlFields fields, Behaviour.@Nullable Launch usual) {
        return new Behaviour.Launch(
                usual == null || fields.find("fires").isPresent() ? names.thing(fields.get("fires")) : usual.thing(),
                fields.number("every", usual == null ? 3 : usual.every(), SOONEST, LATEST),
                fields.number("reach", usual == null ? 4 : usual.reach(), 1, FURTHEST));
    }

    private Behaviour grow(YamlFields fields, Behaviour.@Nullable Grow usual) {
        return new Behaviour.Grow(
                usual == null ? names.thing(fields.get("grows")) : usual.thing(),
                fields.number("every", usual == null ? 4 : usual.every(), SOONEST, LATEST),
                fields.number("reach", usual == null ? 1 : usual.reach(), 0, FURTHEST));
    }
}
