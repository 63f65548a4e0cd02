package dev.emberfen.game.feature.grazer;

import dev.emberfen.game.content.thing.Behaviour;

/** The settings of a creature that wanders within {@code roam} tiles of its home. */
public record Grazer(float walk, int roam) implements Behaviour.Walker {
    @Override
    public boolean swims() {
        return true;
    }

    @Override
    public boolean wanders() {
        return true;
    }
}
