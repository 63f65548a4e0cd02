package dev.emberfen.game.content.look;

import java.util.List;

/**
 * One kind of particle in a look. Lengths are in tiles, and speeds in tiles a second.
 *
 * @param count so many a second while a state is held, so many at once in a burst, or its share of a spray
 * @param only what a thing must be to have it
 * @param fit the share of the thing's radius, or in a burst of its hit's reach, that is added to {@code size}
 * @param height the share of the thing's height at which it starts, to which {@code up} is added
 * @param width the share of the thing's radius over which it is strewn, to which {@code spread} is added
 * @param sides whether it starts on the thing's sides that are seen, and lasts longer on a tall one
 * @param scatter its greatest speed to any side
 * @param drift its speed with the breeze
 * @param circle the radius at which it circles the place where it started
 */
public record ParticleSpec(
        Form form,
        float count,
        List<Only> only,
        Gradient colour,
        float opacity,
        Range size,
        float fit,
        Range seconds,
        float delay,
        float height,
        float up,
        float width,
        float spread,
        boolean sides,
        Range rise,
        float scatter,
        float drift,
        float circle,
        float gravity,
        float drag) {

    /** The shapes that a particle can have. */
    public enum Form {
        PUFF,
        WISP,
        BLAZE,
        CHIP,
        SPARK,
        STREAK,
        RING,
        FLASH,
        STAR,
        ARC
    }

    /** What a thing may be asked to have or lack. */
    public enum Only {
        MODEL,
        NO_MODEL,
        BODY,
        NO_BODY,
        HIDES
    }

    /** A number that each particle draws for itself. */
    public record Range(float least, float most) {}
}
