package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.GroundMath;

/** From where an action works on a point. {@code skill} is empty but for a cast. */
public record UseRange(SimView sim, Action action, String skill) {
    /** How far the hero can edge out from the middle of a tile toward a fence on the next. */
    private static final float EDGE_DISTANCE = 0.6f;

    private static final float THROW_TOLERANCE = 0.1f;

    public boolean worksFrom(Vec3 from, Vec3 aim) {
        Reach reach = sim.reach();
        return switch (action) {
            case LIFT -> reach.lift(from, aim).isPresent();
            case DROP ->
                !Tile.at(from).equals(Tile.at(aim)) && reach.drop(from, aim).isPresent();
            case THROW ->
                GroundMath.distance(
                                reach.heroThrowArc(from, aim).to(), Tile.at(aim).centre(0))
                        < THROW_TOLERANCE;
            case STRIKE -> reach.canStrike(from, aim);
            case CAST -> !Tile.at(from).equals(Tile.at(aim)) && sim.aiming().reaches(grant().skill(), from, aim);
        };
    }

    /** Whether it works from the middle of a tile, or after edging from there up to a fence. */
    public boolean worksFromTile(Vec3 spot, Vec3 aim) {
        if (worksFrom(spot, aim)) {
            return true;
        }
        Vec3 edged = spot.plus(GroundMath.between(spot, aim).unit().times(EDGE_DISTANCE));
        boolean overFence = sim.thingsOn(Tile.at(edged)).stream()
                .anyMatch(thing -> thing.type().hasShape(Body.BodyShape.FENCE));
        return overFence && worksFrom(edged, aim);
    }

    Level.SkillGrant grant() {
        return sim.level()
                .grant(skill)
                .orElseThrow(() -> new StepFailure("the hero does not have " + skill + "; add it to \"skills\""));
    }
}
