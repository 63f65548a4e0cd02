package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that the hero can cast, at a point within {@code reach}.
 *
 * @param offer a buff that it offers where it lands
 */
public record Skill(String name, float reach, Delivery delivery, Optional<Effect.Offer> offer) {
    /** How far an offer reaches if it does not say: one tile's things. */
    private static final float OFFER_REACH = 0.6f;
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

    /** Whether it fires something that skims along a line and never bursts, and so is aimed by direction alone. */
    public boolean skims() {
        return delivery instanceof Missile missile && missile.flight().burst() == null;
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

    public boolean fires(ThingType type) {
        return delivery instanceof Missile missile && missile.type().name().equals(type.name());
    }

    /** Whether casting it at a thing of this type can make any difference to that thing. */
    public boolean affects(ThingType type) {
        return offer.isPresent()
                ? !type.sensors().isEmpty()
                : doses().stream().anyMatch(dose -> type.senses(dose.element()));
    }

    /** A missile in flight does not know which skill fired it, so an offer needs one of its own. */
    void checkSharedMissile(Collection<Skill> others, YamlValue where) {
        for (Skill other : others) {
            if (delivery instanceof Missile missile
                    && other.fires(missile.type())
                    && (offer.isPresent() || other.offer.isPresent())) {
                throw where.error("\"" + other.name + "\" fires a " + missile.type()
                        + " too; a skill with an offer needs a thing of its own, such as {like: " + missile.type()
                        + "}");
            }
        }
    }

    static Skill read(YamlValue.Entry entry, NameResolver names, Map<String, ThingType> things) {
        YamlFields fields = entry.value().fields("cone", "hit", "fires", "reach", "offer", "icon");
        if (!entry.name().matches("[^\\s,]+")) {
            throw entry.key().error("a skill's name is one word, with no spaces or commas");
        }
        Optional<Effect.Offer> offer = fields.find("offer")
                .map(new EffectReader(names)::offer)
                .map(read -> read.reach() > 0 ? read : new Effect.Offer(read.buff(), read.within(), OFFER_REACH));
        long forms = Stream.of("cone", "hit", "fires")
                .filter(key -> fields.find(key).isPresent())
                .count();
        if (forms > 1 || (forms == 0 && offer.isEmpty())) {
            throw entry.key().error("a skill needs exactly one of cone, hit and fires, or just an offer");
        }
        if (fields.find("cone").isPresent()) {
            fields.forbid("reach", "hit and fires; a cone has its own");
            Hit hit = new HitReader(names).aimed(fields.get("cone"));
            return new Skill(entry.name(), hit.shape().reach(), new Cone(hit), offer);
        }
        float reach = fields.get("reach").number(1, 32);
        if (fields.find("hit").isPresent()) {
            return new Skill(entry.name(), reach, new Spot(new HitReader(names).aimed(fields.get("hit"))), offer);
        }
        if (forms == 0) {
            return new Skill(
                    entry.name(), reach, new Spot(new Hit(offer.orElseThrow().reach())), offer);
        }
        ThingType type = requireNonNull(things.get(names.thing(fields.get("fires"))));
        if (!type.has(Behaviour.Flier.class)) {
            throw fields.get("fires").error("what a skill fires needs the behaviour \"fly\"");
        }
        return new Skill(entry.name(), reach, new Missile(type), offer);
    }
}
