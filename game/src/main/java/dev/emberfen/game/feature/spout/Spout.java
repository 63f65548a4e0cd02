package dev.emberfen.game.feature.spout;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.thing.Behaviour;

/** The settings of a machine that delivers a hit in every beat. A cone points in the direction that it faces. */
public record Spout(Hit hit) implements Behaviour.Emitter {
    @Override
    public boolean runsUnwired() {
        return true;
    }
}
