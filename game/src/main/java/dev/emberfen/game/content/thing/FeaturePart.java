package dev.emberfen.game.content.thing;

/**
 * Something that a feature adds to the game. Each layer declares the kinds of part that it calls on, such as {@link BehaviourType},
 * and asks the {@link FeatureSet} for them.
 */
public interface FeaturePart {}
