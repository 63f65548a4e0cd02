package dev.emberfen.product.monkey;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Random;

/**
 * Chooses {@link PlayMonkey}'s commands. Pure noise never leaves a puzzle's first room, so it also goes for things and
 * follows the solution.
 */
final class RandomCommands {
    private static final float TURN = (float) (2 * Math.PI);

    private enum Mood {
        WANDERING,
        /** Along the grid and its diagonals, as keys do, which is what meets corners and seams exactly. */
        MARCHING,
        JITTERING,
        PESTERING,
        IDLING
    }

    private final Random random;
    private Autopilot pilot = new Autopilot();
    private int apingFor;
    private Mood mood = Mood.IDLING;
    private Vec3 way = Vec3.ZERO;
    private int victim;

    RandomCommands(Random random) {
        this.random = random;
    }

    /** From a level's start, more often than not, it follows the solution for a while. */
    void startOver() {
        pilot = new Autopilot();
        apingFor = random.nextInt(3) == 0 ? 0 : random.nextInt(Ticks.of(30));
    }

    /** The bot cannot go on with the solution after a rewind or a load. */
    void stopAping() {
        apingFor = 0;
    }

    void heard(List<SimEvent> events) {
        if (apingFor > 0) {
            pilot.onEvents(events);
        }
    }

    Command next(Simulation sim) {
        if (apingFor > 0) {
            apingFor--;
            return pilot.command(sim);
        }
        if (random.nextInt(mood == Mood.PESTERING ? 150 : 40) == 0) {
            change(sim);
        }
        Vec3 hero = sim.hero().position();
        Vec3 target = sim.thing(victim).map(Thing::position).orElse(hero);
        if (random.nextInt(30) == 0) {
            return action(sim, mood == Mood.PESTERING ? target : somewhereNear(hero));
        }
        return Command.walk(
                switch (mood) {
                    case WANDERING, MARCHING -> way;
                    case JITTERING -> anyWay().times(random.nextFloat(1.5f));
                    case PESTERING -> GroundMath.between(hero, target).unit();
                    case IDLING -> Vec3.ZERO;
                });
    }

    private void change(Simulation sim) {
        mood = any(List.of(Mood.values()));
        way = mood == Mood.MARCHING ? new Vec3(random.nextInt(3) - 1f, 0, random.nextInt(3) - 1f).unit() : anyWay();
        List<Thing> near = sim.things().stream()
                .filter(thing ->
                        GroundMath.distance(thing.position(), sim.hero().position()) < 5)
                .toList();
        List<Thing> solid =
                near.stream().filter(thing -> thing.type().body() != null).toList();
        victim = any(random.nextInt(4) == 0 ? near : solid).id();
    }

    /** It casts skills that the level does not give, too. */
    private Command action(Simulation sim, Vec3 aim) {
        Action action = any(List.of(Action.values()));
        if (action != Action.CAST) {
            return Command.use(action, aim);
        }
        List<Level.SkillGrant> granted = sim.level().skills();
        return Command.cast(
                granted.isEmpty() || random.nextInt(10) == 0
                        ? "unknown"
                        : any(granted).skill().name(),
                aim);
    }

    /** Now and then at his own feet, or far over the horizon. */
    private Vec3 somewhereNear(Vec3 hero) {
        return hero.plus(anyWay().times(any(List.of(0f, 1f, 2f, 2f, 4f, 8f, 500f)) * random.nextFloat()));
    }

    private Vec3 anyWay() {
        return GroundMath.heading(random.nextFloat(TURN));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
