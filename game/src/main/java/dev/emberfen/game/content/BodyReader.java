package dev.emberfen.game.content;

import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads a thing's {@code body} and {@code behaviour}. */
final class BodyReader {
    private static final List<String> BEHAVIOURS = List.of("hero", "graze", "drift", "exit");
    private static final Hit USUAL_STRIKE = new Hit(0.55f, new Dose(Elements.IMPACT, 2));

    private BodyReader() {}

    static Body body(Value value) {
        Fields fields = value.fields(
                "box",
                "round",
                "fence",
                "stairs",
                "mass",
                "friction",
                "bounce",
                "pushable",
                "carriable",
                "floats",
                "opaque",
                "passable");
        List<Body.Form> forms = Arrays.stream(Body.Form.values())
                .filter(form -> fields.find(Names.key(form.name())).isPresent())
                .toList();
        if (forms.size() != 1) {
            throw value.bad("a body needs exactly one of box, round, fence and stairs");
        }
        Body.Form form = forms.get(0);
        Value given = fields.get(Names.key(form.name()));
        if (form == Body.Form.STAIRS && !given.flag()) {
            throw given.bad("write \"stairs: true\", or choose another shape");
        }
        List<Float> size = form == Body.Form.STAIRS ? List.of(1f, Terrain.STEP) : given.numbers(2, 0.05f, 4);
        if (size.get(0) > 1) {
            throw given.bad("a body may be at most 1 tile wide; write [width, height] for a tall one");
        }
        Body body = new Body(
                form,
                size.get(0),
                size.get(1),
                fields.number("mass", 0, 0, 10_000),
                fields.number("friction", 0.8f, 0, 10),
                fields.number("bounce", 0.1f, 0, 1),
                fields.flag("pushable"),
                fields.flag("carriable"),
                fields.flag("floats"),
                fields.flag("opaque"),
                fields.flag("passable"));
        if (!body.isLoose() && (body.pushable() || body.carriable() || body.floats())) {
            throw value.bad("a body that is pushed, is carried or floats needs a mass");
        }
        if (body.isLoose() && (body.opaque() || form == Body.Form.FENCE || form == Body.Form.STAIRS)) {
            throw value.bad("fences, stairs and opaque bodies never move, so they have no mass");
        }
        return body;
    }

    /** A name alone, or a name with numbers: {@code {graze: {walk: 0.8}}}. */
    static Behaviour behaviour(Value value) {
        if (value.isMap() && value.entries().size() != 1) {
            throw value.bad("a thing has one behaviour, as in {graze: {walk: 0.8}}");
        }
        Value word = value.isMap() ? value.entries().get(0).key() : value;
        Function<List<String>, Fields> numbers = keys -> value.isMap()
                ? value.entries().get(0).value().fields(keys.toArray(String[]::new))
                : new Fields(value, Map.of());
        return switch (word.name()) {
            case "hero" -> hero(numbers.apply(List.of("walk", "carrying", "range", "throw", "strike")));
            case "graze" -> graze(numbers.apply(List.of("walk", "roam")));
            case "drift" -> new Behaviour.Drift(numbers.apply(List.of("speed")).number("speed", 4, 0.1f, 20));
            case "exit" -> new Behaviour.Exit();
            default -> throw word.unknown("behaviour", BEHAVIOURS);
        };
    }

    private static Behaviour hero(Fields fields) {
        return new Behaviour.Hero(
                fields.number("walk", 3, 0.5f, 8),
                fields.number("carrying", 2, 0.5f, 8),
                fields.number("range", 1.5f, 1, 3),
                fields.number("throw", 3, 1, 10),
                fields.find("strike").map(EffectReader::hit).orElse(USUAL_STRIKE));
    }

    private static Behaviour graze(Fields fields) {
        return new Behaviour.Graze(fields.number("walk", 0.8f, 0.1f, 8), fields.whole("roam", 1, 0, 16));
    }
}
