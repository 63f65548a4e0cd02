package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Steers the hero along a path to the nearest spot that will do, and finds another when the way changes. */
final class PathFollower {
    private static final float PASSED = 0.22f;
    private static final float ARRIVED = 0.06f;
    private static final float BRAKING = 0.3f;
    private static final int LOOK_AGAIN = 15;
    private static final int HELD_UP = 30;
    private static final float PATIENCE = 5;
    private static final float LONGEST_WALK = 600;

    private final SimView sim;
    private final boolean hasty;
    private final BotTimeout stuck = new BotTimeout(PATIENCE);
    private final BotTimeout endless = new BotTimeout(LONGEST_WALK);
    private List<Tile> path = List.of();
    private Vec3 lastProgress;
    private int nextLook;

    /** If {@code hasty}, it does not wait for a way to open. */
    PathFollower(SimView sim, boolean hasty) {
        this.hasty = hasty;
        this.sim = sim;
        lastProgress = sim.hero().position();
    }

    /** The next move toward a spot that satisfies {@code goal}, or nothing once there. */
    Optional<Command> toward(Predicate<Vec3> goal, Supplier<String> whyNot) {
        Thing hero = sim.hero();
        endless.spend(whyNot);
        if (Plane.distance(hero.position(), lastProgress) > 0.5f) {
            lastProgress = hero.position();
            stuck.renew();
        }
        stuck.spend(whyNot);
        boolean heldUp = stuck.waited() % HELD_UP == 0;
        if (!path.isEmpty() && (heldUp || !sim.paths().canStep(hero, path.get(0)) || !stillEndsAt(goal))) {
            path = List.of();
            nextLook = 0;
        }
        if (path.isEmpty() && sim.tick() >= nextLook) {
            path = sim.paths().find(hero, goal, true).orElse(List.of());
            nextLook = sim.tick() + LOOK_AGAIN;
        }
        if (path.isEmpty() && hasty) {
            throw new StepFailure(whyNot.get());
        }
        if (path.isEmpty()) {
            return Optional.of(sim.paths()
                    .toSafety(hero)
                    .map(refuge -> settleOn(refuge.get(0)))
                    .orElse(Command.STAND));
        }
        if (path.size() > 1 && Plane.distance(hero.position(), path.get(0).centre(0)) < PASSED) {
            path = path.subList(1, path.size());
        }
        Vec3 way = Plane.between(hero.position(), path.get(0).centre(0));
        if (path.size() > 1) {
            return Optional.of(Command.walk(way.unit()));
        }
        boolean landed = hero.motion() instanceof Motion.Walking walking
                && walking.velocity().y() == 0;
        return way.length() < ARRIVED && landed ? Optional.empty() : Optional.of(settleOn(path.get(0)));
    }

    private Command settleOn(Tile tile) {
        Vec3 way = Plane.between(sim.hero().position(), tile.centre(0));
        return way.length() < ARRIVED ? Command.STAND : Command.walk(Plane.capped(way.times(1 / BRAKING), 1));
    }

    /** A goal moves when it is about a creature. */
    private boolean stillEndsAt(Predicate<Vec3> goal) {
        Tile end = path.get(path.size() - 1);
        boolean arrived = end.equals(sim.hero().tile());
        return !arrived || goal.test(end.centre(sim.hero().position().y()));
    }
}
