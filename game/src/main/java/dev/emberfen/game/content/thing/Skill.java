package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Something that the hero can cast, at a point within {@code reach}. */
public record Skill(String name, float reach, Delivery delivery) {
    /** How a skill reaches its target. */
    public sealed interface Delivery {
        /** One constant for each record, so that code can use an exhaustive switch. */
        enum Kind {
            CONE,
            SPOT,
            MISSILE
        }

        Kind kind();
    }

    /** Fills a cone from the hero toward the point. */
    public record Cone(Hit hit) implements Delivery {
        @Override
        public Kind kind() {
            return Kind.CONE;
        }
    }

    /** Lands on the point, as a strike does. */
    public record Spot(Hit hit) implements Delivery {
        @Override
        public Kind kind() {
            return Kind.SPOT;
        }
    }

    /** Fires a projectile. */
    public record Missile(ThingType type) implements Delivery {
        @Override
        public Kind kind() {
            return Kind.MISSILE;
        }

        public Behaviour.Flier flight() {
            return type.find(Behaviour.Flier.class).orElseThrow();
        }
    }

    /** The elements that it delivers, which decide how it is drawn. */
    public List<Dose> doses() {
        return switch (delivery.kind()) {
            case CONE -> ((Cone) delivery).hit().doses();
            case SPOT -> ((Spot) delivery).hit().doses();
            case MISSILE -> {
                Behaviour.Flier flight = ((Missile) delivery).flight();
                yield Stream.of(flight.burst(), flight.trail())
                        .filter(Objects::nonNull)
                        .flatMap(hit -> hit.doses().stream())
                        .toList();
            }
        };
    }

    static Skill read(YamlValue.Entry entry, NameResolver names, Map<String, ThingType> things) {
        YamlFields fields = entry.value().fields("cone", "hit", "fires", "reach");
        if (!entry.name().matches("[^\\s,]+")) {
            throw entry.key().error("a skill's name is one word, with no spaces or commas");
        }
        if (Stream.of("cone", "hit", "fires")
                        .filter(key -> fields.find(key).isPresent())
                        .count()
                != 1) {
            throw entry.key().error("a skill needs exactly one of cone, hit and fires");
        }
        if (fields.find("cone").isPresent()) {
            fields.forbid("reach", "hit and fires; a cone has its own");
            Hit hit = EffectReader.aimedHit(fields.get("cone"));
            return new Skill(entry.name(), hit.shape().reach(), new Cone(hit));
        }
        float reach = fields.get("reach").number(1, 32);
        if (fields.find("hit").isPresent()) {
            return new Skill(entry.name(), reach, new Spot(EffectReader.aimedHit(fields.get("hit"))));
        }
        ThingType type = requireNonNull(things.get(names.thing(fields.get("fires"))));
        if (!type.has(Behaviour.Flier.class)) {
            throw fields.get("fires").error("what a skill fires needs the behaviour \"fly\"");
        }
        return new Skill(entry.name(), reach, new Missile(type));
    }
}
