package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.look.IconFile;
import dev.emberfen.game.content.look.ParticleSpec;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code looks.yaml}: how a state, an instant or an element is drawn.
 *
 * @param colour of its icon, and of whatever gives no other
 * @param missileIcon for a skill that fires it
 * @param cloak the puffs round a body that gives it off
 * @param light the radius of its glow, or 0
 * @param silhouette the colour in which its thing shows through the land
 * @param particles while it is held; {@code gains} and {@code loses} are bursts, and {@code spray} shows it in motion
 * @param spout how many particles of its spray a spout gives in a second
 * @param jolt whether gaining it makes the thing wobble; {@code flash} whitens the thing, and {@code shake} moves the camera
 */
public record Look(
        String name,
        int colour,
        @Nullable IconFile icon,
        @Nullable IconFile missileIcon,
        @Nullable Wash rim,
        @Nullable Wash tint,
        Coat coat,
        @Nullable Flames flames,
        @Nullable Gradient cloak,
        @Nullable Arcs arcs,
        float light,
        OptionalInt silhouette,
        List<ParticleSpec> particles,
        List<ParticleSpec> gains,
        List<ParticleSpec> loses,
        List<ParticleSpec> spray,
        float spout,
        boolean jolt,
        float flash,
        float shake) {

    /** A colour over a thing's own, and how much of that it hides, from 0 to 1. */
    public record Wash(int colour, float strength) {}

    /** What the shader does to a thing's surface. */
    public enum Coat {
        NONE,
        WET,
        ICE
    }

    /** Tongues of fire at the places where a model burns. */
    public record Flames(Gradient colour, Gradient core, Gradient embers, int glow) {}

    /** Jagged lines that crawl over a thing, {@code count} at a time, and leap along a chain of relays. */
    public record Arcs(int count, int core, int edge, float width) {}

    /** Whether gaining it draws a burst as wide as the hit that it delivers. */
    public boolean burstsToReach() {
        return gains.stream().anyMatch(particle -> particle.fit() > 0);
    }
}
