package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.grid.Danger;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.Hazards;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the cause when the hero cannot do something. It asks the same code that decides whether it can be done. */
public record Refusals(
        World world,
        Footing footing,
        Hazards hazards,
        Reach reach,
        Aiming aiming,
        Pushing pushing,
        WinCondition exits) {
    private static final float RAY_STEP = 0.1f;

    /** For a lift that picks up nothing. */
    public Refusal lift(Vec3 from, Vec3 aim) {
        Optional<Thing> wanted = reach.carriableAt(aim);
        if (wanted.isPresent()) {
            return byHand(from, wanted.get().position());
        }
        return reach.nearest(
                        aim,
                        thing -> thing.id() != world.heroId && thing.is(body -> body.isLoose() && !body.carriable()))
                .map(thing -> new Refusal(Refusal.Reason.TOO_HEAVY, from, thing.position(), top(thing.tile())))
                .orElse(new Refusal(Refusal.Reason.NOTHING_THERE, from, aim, aim));
    }

    /** For a drop that has no place. */
    public Refusal drop(Vec3 from, Vec3 aim) {
        Tile tile = Tile.at(aim);
        Vec3 spot = reach.dropSpot(from, tile);
        return reach.isFree(tile) ? byHand(from, spot) : new Refusal(Refusal.Reason.BLOCKED, from, spot, top(tile));
    }

    /** For a point that the hands do not reach. */
    public Refusal byHand(Vec3 from, Vec3 target) {
        if (reach.canStrike(from, target)) {
            Vec3 fence = reach.fenceBetween(from, target).orElse(target);
            return new Refusal(Refusal.Reason.BLOCKED, from, target, top(Tile.at(fence)));
        }
        return outOfReach(from, target, reach.range(), Reach.MAX_HEIGHT_DIFFERENCE);
    }

    /** If a throw would come down short of the tile that it is aimed at. */
    public Optional<Refusal> thrown(Vec3 from, Vec3 aim) {
        Vec3 end = reach.heroThrowArc(from, aim).to();
        if (Tile.at(end).equals(Tile.at(aim))) {
            return Optional.empty();
        }
        float range = world.heroBehaviour().throwRange();
        Tile next = tilesBetween(end, aim).findFirst().orElseThrow();
        return Optional.of(
                GroundMath.distance(from, end) > range - RAY_STEP
                        ? new Refusal(Refusal.Reason.TOO_FAR, from, aim, aim, range)
                        : new Refusal(Refusal.Reason.BLOCKED, from, aim, top(next)));
    }

    /** For a point that a skill does not reach. */
    public Refusal cast(Skill skill, Vec3 from, Vec3 target) {
        Refusal why = outOfReach(from, target, skill.reach(), Aiming.highest(skill));
        // A cast crosses a gap, which only keeps the hero from coming nearer.
        return why.reason() == Refusal.Reason.GAP
                ? new Refusal(Refusal.Reason.TOO_FAR, from, target, target, skill.reach())
                : why;
    }

    private Refusal outOfReach(Vec3 from, Vec3 target, float range, float highest) {
        if (GroundMath.distance(from, target) <= range) {
            if (Math.abs(target.y() - from.y()) > highest) {
                return new Refusal(Refusal.Reason.TOO_HIGH, from, target, target);
            }
            Optional<Tile> wall = world.sight.obstacle(from, target);
            if (wall.isPresent()) {
                return new Refusal(Refusal.Reason.BLOCKED, from, target, top(wall.get()));
            }
        }
        return tilesBetween(from, target)
                .filter(tile -> isGap(tile, from))
                .findFirst()
                .map(gap -> new Refusal(Refusal.Reason.GAP, from, target, gap.centre(from.y()), range))
                .orElse(new Refusal(Refusal.Reason.TOO_FAR, from, target, target, range));
    }

    /** What stops the hero from going straight on, from the nearest place that it can get to. */
    public Refusal walk(Vec3 from, Vec3 target) {
        Tile next = tilesBetween(from, target).findFirst().orElse(Tile.at(target));
        if (isGap(next, from)) {
            return new Refusal(Refusal.Reason.GAP, from, target, next.centre(from.y()));
        }
        float floor = footing.floor(next, from, world.hero());
        Refusal.Reason reason = world.sight.isWall(next)
                ? Refusal.Reason.BLOCKED
                : Math.abs(floor - from.y()) > Footing.STEP_UP && !footing.hasShape(next, Body.BodyShape.STAIRS)
                        ? Refusal.Reason.TOO_HIGH
                        : hazards.at(world.hero(), next.centre(floor)) == Danger.HARMS
                                ? Refusal.Reason.HARM
                                : Refusal.Reason.BLOCKED;
        return new Refusal(reason, from, target, top(next));
    }

    /** If a thing has no room to be pushed that way. */
    public Optional<Refusal> push(Thing thing, Direction way) {
        Tile next = thing.tile().next(way);
        return pushing.hasRoom(new Pushing.Lean(thing, way))
                ? Optional.empty()
                : Optional.of(new Refusal(
                        Refusal.Reason.BLOCKED,
                        thing.position(),
                        next.centre(thing.position().y()),
                        top(next)));
    }

    /** If a move gets the hero nowhere, and the reason is not simply a wall or an edge. */
    public Optional<Refusal> move(Vec3 move) {
        Thing hero = world.hero();
        if (world.isImmobilised(hero)) {
            return Optional.of(heldBack());
        }
        return pushing.leanOf(hero, move).flatMap(lean -> push(lean.thing(), lean.way()));
    }

    /** If the hero stands in an exit that does not let it out. */
    public Optional<Refusal> exit() {
        Thing exit = exits.exitUnderfoot();
        if (exit == null || world.outcome != Outcome.PLAYING) {
            return Optional.empty();
        }
        Vec3 awaited = exits.missingAt(exit).orElse(exit).position();
        return Optional.of(
                exits.isOpen(exit) ? heldBack() : new Refusal(Refusal.Reason.SHUT, exit.position(), awaited, awaited));
    }

    public Refusal heldBack() {
        Vec3 at = world.hero().position();
        return new Refusal(Refusal.Reason.HELD_BACK, at, at, at);
    }

    private boolean isGap(Tile tile, Vec3 from) {
        return footing.floor(tile, from, world.hero()) == Float.NEGATIVE_INFINITY;
    }

    private static Stream<Tile> tilesBetween(Vec3 from, Vec3 to) {
        int steps = 1 + (int) (GroundMath.distance(from, to) / RAY_STEP);
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> Tile.at(GroundMath.lerp(from, to, (float) step / steps)))
                .filter(tile -> !tile.equals(Tile.at(from)))
                .distinct();
    }

    /** The middle of a tile, on top of all that stands there. */
    private Vec3 top(Tile tile) {
        float height = world.terrain.surface(tile.x(), tile.y());
        for (Thing thing : world.things.on(tile)) {
            height = Math.max(height, thing.id() == world.heroId ? height : thing.top());
        }
        return tile.centre(height);
    }
}
