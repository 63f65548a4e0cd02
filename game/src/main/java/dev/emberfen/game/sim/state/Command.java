package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import org.jspecify.annotations.Nullable;

/**
 * One tick of input from a player or the bot.
 *
 * @param move the direction to walk; its length, up to 1, is the fraction of full speed
 * @param skill the skill to cast; empty for any other action
 * @param aim the point on the map that the action is aimed at
 */
public record Command(Vec3 move, @Nullable Action action, String skill, Vec3 aim) {
    public static final Command STAND = walk(Vec3.ZERO);

    /** The length of a move that only turns the hero. */
    public static final float TURN = 0.001f;

    public static Command walk(Vec3 move) {
        return new Command(move, null, "", Vec3.ZERO);
    }

    public static Command use(Action action, Vec3 aim) {
        return new Command(Vec3.ZERO, action, "", aim);
    }

    public static Command cast(String skill, Vec3 aim) {
        return new Command(Vec3.ZERO, Action.CAST, skill, aim);
    }
}
