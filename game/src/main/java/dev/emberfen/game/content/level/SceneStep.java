package dev.emberfen.game.content.level;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;

/** One step of a scene. An actor is {@code hero}, an id from the legend, or a name that {@code add} has given. */
public sealed interface SceneStep {
    String HERO = "hero";

    /** Any step of a level's scripts, for the hero. */
    record Played(Step step) implements SceneStep {}

    /** The camera goes to a tile. */
    record LookAt(Tile tile) implements SceneStep {}

    /** The camera stays with an actor. */
    record Follow(String actor) implements SceneStep {}

    record Zoom(float factor) implements SceneStep {}

    record Add(String actor, ThingType type, Tile tile) implements SceneStep {}

    record Remove(String actor) implements SceneStep {}

    /** An actor that walks goes to a tile, at so many tiles a second. */
    record Move(String actor, Tile to, float speed) implements SceneStep {}

    /** Any actor flies to a tile in an arc, and is gone if there is no ground there. */
    record Toss(String actor, Tile to) implements SceneStep {}

    record Dress(String actor, String model) implements SceneStep {}

    record Give(String actor, Buff buff) implements SceneStep {}

    record Say(String actor, List<Picture> pictures) implements SceneStep {}

    /** A thud and a shake of the camera. */
    record Jolt(String actor) implements SceneStep {}

    /** A chime and a ring of sparks. */
    record Sparkle(String actor) implements SceneStep {}
}
