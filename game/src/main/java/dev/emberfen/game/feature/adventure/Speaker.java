package dev.emberfen.game.feature.adventure;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.List;
import dev.emberfen.game.content.thing.Picture;

/** Shows a row of pictures while the hero is near. */
public record Speaker(List<Picture> says) implements Behaviour.Speaker {}
