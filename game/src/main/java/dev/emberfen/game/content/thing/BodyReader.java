package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Reads a thing's {@code body}. */
final class BodyReader {
    /** Bullet stores the inverse of a mass, which overflows for a tiny one. */
    private static final float MIN_MASS = 0.001f;

    private BodyReader() {}

    static Body body(YamlValue value) {
        YamlFields fields = value.fields(
                "box",
                "round",
                "ball",
                "fence",
                "stairs",
                "deck",
                "hits",
                "mass",
                "friction",
                "bounce",
                "pushable",
                "carriable",
                "floats",
                "opaque",
                "passable");
        List<Body.BodyShape> shapes = Arrays.stream(Body.BodyShape.values())
                .filter(shape -> fields.find(Names.key(shape.name())).isPresent())
                .toList();
        if (shapes.size() != 1) {
            throw value.error("a body needs exactly one of box, round, ball, fence, stairs and deck");
        }
        Body.BodyShape shape = shapes.get(0);
        YamlValue given = fields.get(Names.key(shape.name()));
        if (shape == Body.BodyShape.STAIRS && !given.flag()) {
            throw given.error("write \"stairs: true\", or choose another shape");
        }
        List<Float> size = switch (shape) {
            case STAIRS -> List.of(1f, Terrain.STEP);
            case DECK -> List.of(1f, given.number(0.05f, 1));
            case BALL -> Collections.nCopies(2, given.number(0.05f, 1));
            case BOX, ROUND, FENCE -> given.numbers(2, 0.05f, 4);
        };
        if (size.get(0) > 1) {
            throw given.error("a body may be at most 1 tile wide; write [width, height] for a tall one");
        }
        Body body = new Body(
                shape,
                size.get(0),
                size.get(1),
                fields.number("mass", 0, 0, 10_000),
                fields.number("friction", 0.8f, 0, 10),
                fields.number("bounce", 0.1f, 0, 1),
                fields.flag("pushable"),
                fields.flag("carriable"),
                fields.flag("floats"),
                fields.flag("opaque"),
                fields.flag("passable"),
                fields.integer("hits", 0, 1, 3));
        if (body.isLoose() && body.mass() < MIN_MASS) {
            throw fields.get("mass").error("a mass is 0, for what never moves, or at least 0.001");
        }
        if (!body.isLoose() && (body.pushable() || body.carriable() || body.floats() || body.hits() > 0)) {
            throw value.error("a body that is pushed, is carried, floats or hits needs a mass");
        }
        if (body.isLoose()
                && (body.opaque()
                        || shape == Body.BodyShape.FENCE
                        || shape == Body.BodyShape.STAIRS
                        || shape == Body.BodyShape.DECK)) {
            throw value.error("fences, stairs, decks and opaque bodies never move, so they have no mass");
        }
        return body;
    }
}
