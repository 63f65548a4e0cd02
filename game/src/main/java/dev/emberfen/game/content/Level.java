package dev.emberfen.game.content;

import dev.emberfen.elements.core.Place;
import java.util.List;
import java.util.Optional;

/**
 * A level, checked against the rules that it is played under.
 *
 * @param id its file's name without the ending
 * @param needs the recipes, buffs or things that it is about
 */
public record Level(
        String id,
        String name,
        Place place,
        Rules rules,
        Terrain terrain,
        List<Placement> placements,
        Optional<Script> solution,
        List<Script> alternatives,
        List<Script> traps,
        List<Need> needs) {
    /** Not looked up on reading, so that a level still plays while a designer tries the table without a recipe. */
    public record Need(String name, Place place) {}

    @Override
    public String toString() {
        return id;
    }
}
