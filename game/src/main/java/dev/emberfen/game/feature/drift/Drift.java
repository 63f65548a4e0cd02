package dev.emberfen.game.feature.drift;

import dev.emberfen.game.content.thing.Behaviour;

/** The settings of a cloud that moves {@code tiles} tiles with each gust that it feels. */
public record Drift(float speed, int tiles) implements Behaviour.Drifter {}
