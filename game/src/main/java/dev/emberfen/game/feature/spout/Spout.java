package dev.emberfen.game.feature.spout;

import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.thing.Behaviour;

/** Delivers a hit in every beat; a cone points the way that it faces. */
public record Spout(Hit hit) implements Behaviour.Emitter {
    @Override
    public boolean runsUnwired() {
        return true;
    }
}
