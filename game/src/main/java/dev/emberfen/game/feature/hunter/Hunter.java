package dev.emberfen.game.feature.hunter;

import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of an enemy that patrols, and attacks the hero on sight.
 *
 * @param viewDegrees the width of its vision cone, in degrees
 * @param thinkSeconds the seconds between decisions, which is also how long it follows a hero that it has lost
 * @param touchDamage the damage that its touch deals, in hearts
 * @param heel how far from the hero it stops when it gives chase; one that stops short and does no harm is a follower
 * @param charge how it attacks; with none it gives chase
 */
public record Hunter(
        float walk,
        float chase,
        float sight,
        float viewDegrees,
        float thinkSeconds,
        int touchDamage,
        float heel,
        @Nullable Charge charge,
        List<Tile> route)
        implements Behaviour.Walker, Behaviour.Patroller {
    /** A straight run, after a warning of {@code windUp} seconds. */
    public record Charge(float windUp, float distance, float speed, int impact) {}

    @Override
    public boolean isHostile() {
        return heel == 0 || touchDamage > 0 || charge != null;
    }

    @Override
    public boolean watchesForHero() {
        return true;
    }

    Hunter along(List<Tile> stops) {
        return new Hunter(walk, chase, sight, viewDegrees, thinkSeconds, touchDamage, heel, charge, stops);
    }
}
