package dev.emberfen.game.content;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Hit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Something that the hero can cast, at a point within {@code reach}. */
public record Skill(String name, float reach, Form form) {
    /** How it gets there. */
    public sealed interface Form {}

    /** Fills a cone from the hero toward the point. */
    public record Cone(Hit hit) implements Form {}

    /** Lands on the point, as a strike does. */
    public record Spot(Hit hit) implements Form {}

    /** Sends off a thing that flies. */
    public record Missile(ThingType type) implements Form {

        public Behaviour.Fly flight() {
            return (Behaviour.Fly) type.behaviour();
        }
    }

    /** What it carries, by which the picture knows how to show it. */
    public List<Dose> doses() {
        if (form instanceof Missile missile) {
            return Stream.of(missile.flight().burst(), missile.flight().trail())
                    .filter(Objects::nonNull)
                    .flatMap(hit -> hit.doses().stream())
                    .toList();
        }
        return (form instanceof Cone cone ? cone.hit() : ((Spot) form).hit()).doses();
    }

    static Skill read(Value.Entry entry, Vocabulary names, Map<String, ThingType> things) {
        Fields fields = entry.value().fields("cone", "hit", "fires", "reach");
        if (!entry.name().matches("[^\\s,]+")) {
            throw entry.key().bad("a skill's name is one word, with no spaces or commas");
        }
        if (Stream.of("cone", "hit", "fires")
                        .filter(key -> fields.find(key).isPresent())
                        .count()
                != 1) {
            throw entry.key().bad("a skill needs exactly one of cone, hit and fires");
        }
        if (fields.find("cone").isPresent()) {
            fields.refuse("reach", "hit and fires; a cone has its own");
            Hit hit = EffectReader.aimedHit(fields.get("cone"));
            return new Skill(entry.name(), hit.shape().reach(), new Cone(hit));
        }
        float reach = fields.get("reach").number(1, 32);
        if (fields.find("hit").isPresent()) {
            return new Skill(entry.name(), reach, new Spot(EffectReader.aimedHit(fields.get("hit"))));
        }
        ThingType type = requireNonNull(things.get(names.thing(fields.get("fires"))));
        if (!(type.behaviour() instanceof Behaviour.Fly)) {
            throw fields.get("fires").bad("what a skill fires needs the behaviour \"fly\"");
        }
        return new Skill(entry.name(), reach, new Missile(type));
    }
}
