package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bot's task for a lift, drop, throw, strike or cast, which first walks into range if it must. */
final class UseTask implements Task {
    /** How far the hero can edge out from the middle of a tile toward a fence on the next. */
    private static final float EDGE_DISTANCE = 0.6f;

    private static final float THROW_TOLERANCE = 0.1f;

    private final SimView sim;
    private final Step.Use step;
    private final PathFollower follower;
    private final BotTimeout timeout = new BotTimeout(3);
    private @Nullable Tile aimedTile;
    private boolean closingIn;
    private boolean begun;

    UseTask(SimView sim, Step.Use step, PathFollower follower) {
        this.sim = sim;
        this.step = step;
        this.follower = follower;
    }

    @Override
    public Optional<Command> next() {
        if (sim.heroState().activity() != HeroActivity.NONE) {
            begun = true;
            return Optional.of(Command.STAND);
        }
        if (begun) {
            return Optional.empty();
        }
        Vec3 aim = new TargetLocator(sim).of(step.target());
        checkPreconditions(aim);
        Vec3 here = sim.hero().position();
        if (worksFrom(here, aim)) {
            timeout.tick(() -> "the hero cannot move");
            return Optional.of(new Command(Vec3.ZERO, step.action(), step.skill(), aim));
        }
        closingIn &= Tile.at(aim).equals(aimedTile);
        aimedTile = Tile.at(aim);
        if (!closingIn) {
            Optional<Command> move =
                    follower.toward(spot -> worksFrom(spot, aim) || worksAfterEdging(spot, aim), this::outOfReach);
            if (move.isPresent()) {
                return move;
            }
            closingIn = true;
        }
        timeout.tick(this::outOfReach);
        return Optional.of(Command.walk(GroundMath.between(here, aim).unit().times(0.6f)));
    }

    private void checkPreconditions(Vec3 aim) {
        boolean carrying = sim.heroState().isCarrying();
        if (step.action() == Action.CAST && sim.heroState().castsLeft(grant()) == 0) {
            throw new StepFailure("the hero has no " + step.skill() + " left");
        }
        if (step.action() == Action.LIFT && carrying) {
            throw new StepFailure("the hero is already carrying something");
        }
        if (step.action() == Action.LIFT && sim.reach().carriableAt(aim).isEmpty()) {
            throw new StepFailure("there is nothing to lift at " + Tile.at(aim));
        }
        if ((step.action() == Action.DROP || step.action() == Action.THROW) && !carrying) {
            throw new StepFailure("the hero is carrying nothing");
        }
    }

    private boolean worksFrom(Vec3 from, Vec3 aim) {
        Reach reach = sim.reach();
        return switch (step.action()) {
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

    private Level.SkillGrant grant() {
        return sim.level()
                .grant(step.skill())
                .orElseThrow(
                        () -> new StepFailure("the hero does not have " + step.skill() + "; add it to \"skills\""));
    }

    private boolean worksAfterEdging(Vec3 spot, Vec3 aim) {
        Vec3 edged = spot.plus(GroundMath.between(spot, aim).unit().times(EDGE_DISTANCE));
        boolean overFence = sim.thingsOn(Tile.at(edged)).stream()
                .anyMatch(thing -> thing.type().hasShape(Body.BodyShape.FENCE));
        return overFence && worksFrom(edged, aim);
    }

    private String outOfReach() {
        return "the hero cannot get within reach of " + step.target();
    }
}
