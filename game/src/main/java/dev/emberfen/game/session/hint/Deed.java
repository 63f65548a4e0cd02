package dev.emberfen.game.session.hint;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.List;

/**
 * One action of a solution.
 *
 * @param tick that of its command
 * @param line the index of its step in the script
 * @param things the ids of those that it is done with or to
 */
public record Deed(int tick, int line, HeroActivity activity, Command command, Vec3 aim, List<Integer> things) {}
