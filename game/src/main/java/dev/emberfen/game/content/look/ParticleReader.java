package dev.emberfen.game.content.look;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.stream.Stream;

/** Reads the lists of particles in a look. */
public record ParticleReader(Palette palette) {
    private static final int MAX_KINDS = 8;
    private static final int MAX_COUNT = 60;
    private static final float MAX_SIZE = 1.5f;
    private static final float MAX_SPEED = 20;

    /** The keys that place a particle on a thing, which a spray has no use for. */
    private static final List<String> ON_A_THING =
            List.of("only", "fit", "delay", "height", "up", "width", "sides", "scatter", "drift", "circle", "drag");

    private static final String[] KEYS = Stream.concat(
                    Stream.of("shape", "count", "colour", "opacity", "size", "seconds", "spread", "rise", "gravity"),
                    ON_A_THING.stream())
            .toArray(String[]::new);

    /** Those of a state, or of a burst. */
    public List<ParticleSpec> read(List<YamlValue> list) {
        if (list.size() > MAX_KINDS) {
            throw list.get(MAX_KINDS).tooLarge("a list may have at most 8 kinds of particle");
        }
        return list.stream().map(each -> particle(each.fields(KEYS))).toList();
    }

    public List<ParticleSpec> readSpray(List<YamlValue> list) {
        list.forEach(each -> ON_A_THING.forEach(
                key -> each.fields(KEYS).forbid(key, "particles, gains and loses; a spray follows its hit")));
        return read(list);
    }

    private ParticleSpec particle(YamlFields fields) {
        ParticleSpec.Form form = fields.get("shape").choice("shape of particle", ParticleSpec.Form.class);
        return new ParticleSpec(
                form,
                fields.number("count", 4, 0.1f, MAX_COUNT),
                fields.list("only").stream()
                        .map(each -> each.choice("kind of thing", ParticleSpec.Only.class))
                        .distinct()
                        .toList(),
                fields.find("colour").map(palette::gradient).orElse(new Gradient(palette.pale(), palette.own())),
                fields.number("opacity", 1, 0, 1),
                range(fields, "size", usualSize(form), 0, MAX_SIZE),
                fields.number("fit", 0, 0, 1),
                range(fields, "seconds", 1, 0.05f, 5),
                fields.number("delay", 0, 0, 1),
                fields.number("height", 0.5f, 0, 2),
                fields.number("up", 0, -1, 3),
                fields.number("width", 0.7f, 0, 2),
                fields.number("spread", 0, 0, 3),
                fields.flag("sides"),
                range(fields, "rise", 0, -MAX_SPEED, MAX_SPEED),
                fields.number("scatter", 0, 0, MAX_SPEED),
                fields.number("drift", 0, 0, MAX_SPEED),
                fields.number("circle", 0, 0, 3),
                fields.number("gravity", 0, -30, 30),
                fields.number("drag", 0, 0, 30));
    }

    private static float usualSize(ParticleSpec.Form form) {
        return switch (form) {
            case SPARK, CHIP -> 0.06f;
            case STAR, WISP, BLAZE -> 0.12f;
            case PUFF, STREAK -> 0.2f;
            case RING, FLASH, ARC -> 0.6f;
        };
    }

    private static ParticleSpec.Range range(YamlFields fields, String key, float usual, float least, float most) {
        List<Float> ends =
                fields.find(key).map(value -> value.numbers(2, least, most)).orElse(List.of(usual, usual));
        return new ParticleSpec.Range(ends.get(0), ends.get(1));
    }
}
