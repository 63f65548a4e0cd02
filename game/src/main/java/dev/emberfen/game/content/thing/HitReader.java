package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.stream.Stream;

/** Reads a mix of elements and its shape, such as {@code {temperature: 100, impact: 3, reach: 1.5}}. */
public record HitReader(NameResolver names) {
    static final float MAX_REACH = 32;

    private static final List<String> DIRECTIONS = List.of("up", "down", "north", "east", "south", "west");
    private static final int MAX_AMOUNT = 10_000;
    private static final int DEFAULT_WIND = 100;

    Hit fixed(YamlValue value) {
        return hit(value, false);
    }

    /** Reads a hit that is aimed when it is used, so that a cone needs a spread but no direction. */
    public Hit aimed(YamlValue value) {
        return hit(value, true);
    }

    private Hit hit(YamlValue value, boolean aimed) {
        YamlFields fields = value.fields(Stream.concat(
                        names.elements().all().stream().map(Element::name), Stream.of("reach", "toward", "spread"))
                .toArray(String[]::new));
        List<Dose> doses = names.elements().all().stream()
                .flatMap(element -> fields.find(element.name()).map(amount -> dose(element, amount)).stream())
                .toList();
        if (doses.isEmpty()) {
            throw value.error("name at least one element and its amount, as in {temperature: 10, reach: 1.2}");
        }
        if (aimed) {
            fields.forbid("toward", "what is not aimed; here \"spread\" alone makes a cone");
        }
        float reach = fields.get("reach").number(0, MAX_REACH);
        if (fields.find("toward").isEmpty() && fields.find("spread").isEmpty()) {
            return new Hit(doses, new Shape.Sphere(reach));
        }
        return new Hit(
                doses,
                new Shape.Cone(
                        reach,
                        aimed ? Direction.SOUTH.vector() : direction(fields.get("toward")),
                        fields.get("spread").number(1, 360)));
    }

    private static Vec3 direction(YamlValue name) {
        if (!DIRECTIONS.contains(name.name())) {
            throw name.unknown("direction", DIRECTIONS);
        }
        return switch (name.name()) {
            case "up" -> new Vec3(0, 1, 0);
            case "down" -> new Vec3(0, -1, 0);
            default -> name.choice("direction", Direction.class).vector();
        };
    }

    private static Dose dose(Element element, YamlValue amount) {
        if (element.equals(Elements.WIND) && amount.name().matches("\\p{L}+")) {
            return new Dose(element, DEFAULT_WIND, direction(amount));
        }
        return new Dose(
                element,
                element.equals(Elements.IMPACT) ? amount.integer(1, 3) : amount.integer(-MAX_AMOUNT, MAX_AMOUNT));
    }
}
