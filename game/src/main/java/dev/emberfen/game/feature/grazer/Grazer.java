package dev.emberfen.game.feature.grazer;

import dev.emberfen.game.content.thing.Behaviour;

/** Ambles about within {@code roam} tiles of home. */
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
