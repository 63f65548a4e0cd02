package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Approach;
import dev.emberfen.game.solver.bot.CarriedReach;
import dev.emberfen.game.solver.bot.CarriedThreats;
import dev.emberfen.game.solver.forecast.Forecaster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stops a click short of what the carried thing would set off or be destroyed by. A second try goes on. */
final class CarryGuard {
    /** What lies this near to where a thing is held out is meant as well. */
    private static final float MEANT = 1.5f;

    /** From a tile's middle to a place that is only just on it. */
    private static final float EDGE = 0.4f;

    private boolean warned;
    private @Nullable Forecaster forecaster;

    Intent guard(Intent intent, SimView sim) {
        if (warned) {
            return intent;
        } else if (!sim.heroState().isCarrying()) {
            return guardLift(intent, sim);
        }
        CarriedReach reach = new CarriedReach(sim);
        Vec3 start = sim.paths().start(sim.hero());
        if (intent.verb() == HeroActivity.HOLD_OUT
                && intent.acts()
                && sim.thingsOn(Tile.at(intent.aim())).stream().anyMatch(reach::explodesAt)) {
            return Intent.refused(
                    intent.verb(), "", new Refusal(Refusal.Reason.SETS_OFF, start, intent.aim(), intent.aim()));
        }

        List<Thing> victims = setOff(intent.steps(), intent.walked(), intent, sim);
        Optional<Intent> edging = victims.isEmpty() ? Optional.empty() : keepingClear(intent, victims, sim);
        if (edging.isPresent()) {
            return edging.get();
        }
        List<Vec3> safe = new ArrayList<>();
        for (Vec3 spot : intent.walked()) {
            Optional<Thing> victim = reach.along(List.of(spot)).stream()
                    .filter(victims::contains)
                    .findFirst()
                    .or(() -> threatAt(spot, sim));
            if (victim.isPresent()) {
                return stopAt(nearestSafe(safe.isEmpty() ? List.of(start) : safe, intent, sim), victim.get(), intent);
            }
            safe.add(spot);
        }
        return intent;
    }

    /** The same walk, if it is harmless when it ends at the far side of its last tile from some things. */
    private Optional<Intent> keepingClear(Intent walk, List<Thing> things, SimView sim) {
        List<Vec3> path = walk.path();
        if (walk.verb() != HeroActivity.NONE
                || path.isEmpty()
                || path.stream().anyMatch(spot -> threatAt(spot, sim).isPresent())) {
            return Optional.empty();
        }
        Vec3 end = path.get(path.size() - 1);
        Vec3 away = things.stream()
                .map(thing -> GroundMath.between(thing.tile().centre(0), end))
                .reduce(Vec3.ZERO, Vec3::plus);
        Vec3 offCentre = Direction.ALL.stream()
                .map(way -> Tile.at(end).next(way))
                .filter(tile -> isOpen(tile, end.y(), sim))
                .map(tile -> GroundMath.between(end, tile.centre(0)))
                .filter(step -> step.dot(away) > 0.1f)
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(EDGE);
        List<Step> steps = List.of(new Step.Walk(new Target.At(Tile.at(end)), offCentre));
        return offCentre.length() > 0 && setOff(steps, path, walk, sim).isEmpty()
                ? Optional.of(new Intent(walk.verb(), "", walk.aim(), Optional.empty(), steps, path, walk.refusal()))
                : Optional.empty();
    }

    private static boolean isOpen(Tile tile, float height, SimView sim) {
        return sim.coverage()
                        .floor(tile)
                        .filter(floor -> Math.abs(floor.y() - height) < 0.1f)
                        .isPresent()
                && sim.thingsOn(tile).stream()
                        .noneMatch(thing -> thing.id() != sim.hero().id()
                                && thing.id() != sim.heroState().carried()
                                && (thing.is(body -> !body.passable())
                                        || !sim.emissions(thing).isEmpty()));
    }

    /** Reach is judged generously, and a flame that only brushes past may light nothing. So the walk is tried. */
    private List<Thing> setOff(List<Step> steps, List<Vec3> path, Intent intent, SimView sim) {
        forecaster = forecaster != null && forecaster.isOf(sim) ? forecaster : new Forecaster(sim);
        return forecaster.changedBy(
                steps,
                new CarriedReach(sim)
                        .along(path).stream()
                                .filter(thing -> !isMeant(thing, intent))
                                .toList());
    }

    private static Optional<Thing> threatAt(Vec3 spot, SimView sim) {
        return CarriedThreats.of(sim).flatMap(threats -> threats.at(spot));
    }

    /** A precious thing is not lifted into what would destroy it where the hero stands. */
    private static Intent guardLift(Intent intent, SimView sim) {
        if (intent.verb() != HeroActivity.LIFT || !intent.acts()) {
            return intent;
        }
        Vec3 stand = intent.path().isEmpty()
                ? sim.hero().position()
                : intent.path().get(intent.path().size() - 1);
        return sim.reach()
                .carriableAt(intent.aim())
                .filter(thing -> thing.type().precious())
                .flatMap(thing -> new CarriedThreats(sim, thing).at(stand))
                .map(threat -> Intent.refused(
                        intent.verb(),
                        "",
                        new Refusal(Refusal.Reason.SETS_OFF, stand, threat.position(), threat.position())))
                .orElse(intent);
    }

    /** The shortest harmless way to a tile beside the goal, if that is any nearer than the harmless part of the path. */
    private List<Vec3> nearestSafe(List<Vec3> part, Intent intent, SimView sim) {
        Vec3 goal = intent.path().isEmpty()
                ? part.get(0)
                : intent.path().get(intent.path().size() - 1);
        Vec3 start = sim.paths().start(sim.hero());
        Vec3 stop = part.get(part.size() - 1);
        if (!stop.equals(start) && GroundMath.distance(stop, goal) <= 1) {
            return part;
        }
        return Direction.ALL.stream()
                .map(way -> Tile.at(goal).next(way))
                .filter(tile -> GroundMath.between(start, tile.centre(0)).dot(GroundMath.between(start, goal)) > 0)
                .map(tile -> Approach.of(
                        sim,
                        spot -> Tile.at(spot).equals(tile) && Math.abs(spot.y() - goal.y()) < Footing.STEP_UP,
                        goal))
                .filter(way -> way.arrives() && !way.path().isEmpty())
                .map(Approach::path)
                .sorted(Comparator.comparingInt(List::size))
                .filter(path ->
                        path.stream().allMatch(spot -> threatAt(spot, sim).isEmpty())
                                && setOff(walking(path), path, intent, sim).isEmpty())
                .findFirst()
                .orElse(part);
    }

    private static List<Step> walking(List<Vec3> path) {
        return List.of(new Step.Walk(new Target.At(Tile.at(path.get(path.size() - 1)))));
    }

    private static boolean isMeant(Thing thing, Intent intent) {
        return intent.verb() != HeroActivity.NONE
                && intent.verb() != HeroActivity.PUSH
                && GroundMath.distance(thing.position(), intent.aim()) <= MEANT;
    }

    private static Intent stopAt(List<Vec3> path, Thing victim, Intent intent) {
        Vec3 end = path.get(path.size() - 1);
        return new Intent(
                intent.verb(),
                intent.skill(),
                intent.aim(),
                Optional.empty(),
                walking(path),
                List.copyOf(path),
                Optional.of(new Refusal(Refusal.Reason.SETS_OFF, end, victim.position(), victim.position())));
    }

    /** Call when a refusal has been shown. */
    void noteShown(Refusal refusal) {
        warned = refusal.reason() == Refusal.Reason.SETS_OFF;
    }

    /** A warning holds for one more action. */
    void forget() {
        warned = false;
    }
}
