package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.function.Predicate;

/** Finds the current position of a script step's target. */
public record TargetLocator(SimView sim) {
    public Vec3 of(Target target) {
        return switch (target.kind()) {
            case NAMED ->
                sim.thing(((Target.Named) target).placement())
                        .map(Thing::position)
                        .orElseThrow(() -> new StepFailure(target + " is gone"));
            case AT -> {
                Tile tile = ((Target.At) target).tile();
                float height = sim.level().terrain().standingHeight(tile.x(), tile.y());
                for (Thing thing : sim.thingsOn(tile)) {
                    height = thing.type().hasShape(Body.BodyShape.DECK) ? Math.max(height, thing.top()) : height;
                }
                yield tile.centre(height);
            }
        };
    }

    /** Tests whether a spot counts as arriving: on the target's tile, or beside it if it is a solid thing. */
    Predicate<Vec3> arrivalAt(Target target) {
        Vec3 at = of(target);
        boolean solid = target instanceof Target.Named named
                && sim.thing(named.placement())
                        .filter(thing -> thing.is(body -> !body.passable()))
                        .isPresent();
        return solid
                ? spot -> GroundMath.distance(spot, Tile.at(at).centre(0)) < 1.1f && Math.abs(spot.y() - at.y()) < 0.5f
                : spot -> Tile.at(spot).equals(Tile.at(at));
    }
}
