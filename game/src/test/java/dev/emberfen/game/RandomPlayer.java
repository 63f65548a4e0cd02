package dev.emberfen.game;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.List;
import java.util.Random;

/** Generates seeded random commands, using all of the level's skills. */
public final class RandomPlayer {
    private final Random random;
    private Vec3 move = Vec3.ZERO;

    public RandomPlayer(long seed) {
        random = new Random(seed);
    }

    public Command next(Simulation sim) {
        move = random.nextInt(25) == 0 ? GroundMath.heading(random.nextFloat(7)) : move;
        if (random.nextInt(30) > 0) {
            return Command.walk(move);
        }
        Vec3 aim = sim.hero()
                .position()
                .plus(GroundMath.heading(random.nextFloat(7)).times(random.nextFloat(6)));
        List<Level.SkillGrant> skills = sim.level().skills();
        return random.nextInt(3) > 0 && !skills.isEmpty()
                ? Command.cast(skills.get(random.nextInt(skills.size())).skill().name(), aim)
                : Command.use(
                        List.of(Action.LIFT, Action.DROP, Action.THROW, Action.STRIKE)
                                .get(random.nextInt(4)),
                        aim);
    }
}
