package dev.emberfen.game.solver.design;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import java.util.List;

/**
 * The small changes after which a level can still be won, but not by its solution.
 *
 * @param found the deepest first
 * @param changes how many there are to try
 * @param tried how many of them there was time for
 * @param unsolved how many broke the solution and had no win found
 */
public record Twists(List<Twist> found, int changes, int tried, int unsolved) {
    /** A change, and a script that wins after it. */
    public record Twist(Change change, Script solution) {}

    /** The level needs a solution that wins. */
    public static Twists of(Level level, Budget budget) {
        return new TwistFinder(level, budget).find();
    }
}
