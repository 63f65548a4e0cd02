package dev.emberfen.game.feature.grazer;

import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.List;

/**
 * The settings of a creature that wanders within {@code roam} tiles of its home.
 *
 * @param greet how near the hero must be for it to turn and wave; 0 if it never does
 * @param follows whether it tags along with the hero, for a few tiles beyond its roaming
 * @param sleeps whether it lies asleep until a panic wakes it
 * @param route the stops of its round, which it walks in place of wandering
 */
public record Grazer(float walk, int roam, float greet, boolean follows, boolean sleeps, List<Tile> route)
        implements Behaviour.Walker, Behaviour.Patroller {
    @Override
    public boolean swims() {
        return true;
    }

    @Override
    public boolean wanders() {
        return true;
    }
}
