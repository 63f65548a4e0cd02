package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Picture;
import java.util.List;

/** Shows a row of pictures while the hero is near. */
public record Speaker(List<Picture> says) implements Behaviour.Speaker {}
