package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Steers the hero along a path to the nearest spot that meets a goal, and replans when the path is blocked. */
final class PathFollower {
    private static final float WAYPOINT_DISTANCE = 0.22f;
    private static final float ARRIVAL_DISTANCE = 0.06f;
    private static final float BRAKING_DISTANCE = 0.3f;
    private static final int REPLAN_TICKS = 15;
    private static final int STUCK_REPLAN_TICKS = 30;
    private static final float MAX_STUCK_SECONDS = 5;
    private static final float MAX_WALK_SECONDS = 600;

    private final SimView sim;
    private final boolean failFast;
    private final Predicate<Vec3> shunned;
    private final Vec3 offCentre;
    private final BotTimeout stuckTimeout = new BotTimeout(MAX_STUCK_SECONDS);
    private final BotTimeout walkTimeout = new BotTimeout(MAX_WALK_SECONDS);
    private List<Tile> path = List.of();
    private Vec3 lastProgress;
    private int nextPlanTick;

    /** If {@code failFast}, it does not wait for a path to open. It ends {@code offCentre} from the last tile's middle. */
    PathFollower(SimView sim, boolean failFast, Predicate<Vec3> shunned, Vec3 offCentre) {
        this.offCentre = offCentre;
        this.shunned = shunned;
        this.failFast = failFast;
        this.sim = sim;
        lastProgress = sim.hero().position();
    }

    /** The next move toward a spot that satisfies {@code goal}, or nothing once there. */
    Optional<Command> toward(Predicate<Vec3> goal, Supplier<String> failureMessage) {
        Thing hero = sim.hero();
        walkTimeout.tick(failureMessage);
        if (GroundMath.distance(hero.position(), lastProgress) > 0.5f) {
            lastProgress = hero.position();
            stuckTimeout.reset();
        }
        stuckTimeout.tick(failureMessage);
        boolean heldUp = stuckTimeout.waited() % STUCK_REPLAN_TICKS == 0;
        if (!path.isEmpty() && (heldUp || !sim.paths().canStep(hero, path.get(0)) || !stillEndsAt(goal))) {
            path = List.of();
            nextPlanTick = 0;
        }
        if (path.isEmpty() && sim.tick() >= nextPlanTick) {
            path = sim.paths().findShunning(hero, goal, shunned).orElse(List.of());
            nextPlanTick = sim.tick() + REPLAN_TICKS;
        }
        if (path.isEmpty() && failFast) {
            throw new StepFailure(failureMessage.get());
        }
        if (path.isEmpty()) {
            return Optional.of(sim.paths()
                    .toSafety(hero)
                    .map(refuge -> settleOn(refuge.get(0).centre(0)))
                    .orElse(Command.STAND));
        }
        if (path.size() > 1 && GroundMath.distance(hero.position(), path.get(0).centre(0)) < WAYPOINT_DISTANCE) {
            path = path.subList(1, path.size());
        }
        Vec3 next = path.get(0).centre(0).plus(path.size() > 1 ? Vec3.ZERO : offCentre);
        Vec3 way = GroundMath.between(hero.position(), next);
        if (path.size() > 1) {
            return Optional.of(walk(way.unit()));
        }
        boolean landed = hero.motion() instanceof Motion.Walking walking
                && walking.velocity().y() == 0;
        return way.length() < ARRIVAL_DISTANCE && landed ? Optional.empty() : Optional.of(settleOn(next));
    }

    private Command settleOn(Vec3 point) {
        Vec3 way = GroundMath.between(sim.hero().position(), point);
        return way.length() < ARRIVAL_DISTANCE
                ? Command.STAND
                : walk(GroundMath.clampLength(way.times(1 / BRAKING_DISTANCE), 1));
    }

    /** A hastened hero eases off as the next tile nears, or it would overshoot each corner. */
    private Command walk(Vec3 way) {
        float factor = sim.speedFactor(sim.hero());
        return Command.walk(factor <= 1 || isStraightAhead() ? way : way.times(1 / factor));
    }

    private boolean isStraightAhead() {
        return path.size() > 2
                && path.get(2).x() - path.get(1).x()
                        == path.get(1).x() - path.get(0).x()
                && path.get(2).y() - path.get(1).y()
                        == path.get(1).y() - path.get(0).y();
    }

    /** Whether the path's end still meets the goal, which moves if it is a creature. */
    private boolean stillEndsAt(Predicate<Vec3> goal) {
        Tile end = path.get(path.size() - 1);
        boolean arrived = end.equals(sim.hero().tile());
        return !arrived || goal.test(end.centre(sim.hero().position().y()));
    }
}
