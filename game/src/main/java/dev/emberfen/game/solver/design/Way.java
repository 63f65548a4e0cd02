package dev.emberfen.game.solver.design;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.solver.bot.Goal;
import java.util.List;
import java.util.stream.Stream;

/**
 * A way to win a level.
 *
 * @param rules the recipes, buffs, skills and things without any one of which its script fails
 */
public record Way(Script script, List<String> rules) {
    static Way of(Level level, Script win) {
        Stream<String> placed = level.placements().stream()
                .map(Placement::type)
                .filter(type -> !type.has(Behaviour.Hero.class)
                        && !type.has(Behaviour.Exit.class)
                        && !type.hasShape(Body.BodyShape.STAIRS))
                .map(ThingType::name);
        return new Way(
                win,
                Stream.concat(Footprint.of(level, win).names().stream(), placed)
                        .distinct()
                        .sorted()
                        .filter(name -> !Goal.WIN.isMetBy(new LevelAblation(level, name).apply(), win))
                        .toList());
    }

    /** A win that uses all of another's rules is that way with more done, and no new one. */
    boolean isVariantOf(Way other) {
        return rules.containsAll(other.rules);
    }
}
