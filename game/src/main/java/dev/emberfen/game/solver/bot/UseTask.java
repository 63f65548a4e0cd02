package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bot's task for a lift, drop, throw, strike or cast, which first walks into range if it must. */
final class UseTask implements Task {

    private final SimView sim;
    private final Step.Use step;
    private final UseRange range;
    private final PathFollower follower;
    private final BotTimeout timeout = new BotTimeout(3);
    private @Nullable Tile aimedTile;
    private boolean closingIn;
    private boolean begun;

    UseTask(SimView sim, Step.Use step, PathFollower follower) {
        this.sim = sim;
        this.step = step;
        range = new UseRange(sim, step.action(), step.skill());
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
        if (range.worksFrom(here, aim)) {
            timeout.tick(() -> "the hero cannot move");
            return Optional.of(new Command(Vec3.ZERO, step.action(), step.skill(), aim));
        }
        closingIn &= Tile.at(aim).equals(aimedTile);
        aimedTile = Tile.at(aim);
        if (!closingIn) {
            Optional<Command> move = follower.toward(spot -> range.worksFromTile(spot, aim), this::outOfReach);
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
        if (step.action() == Action.CAST && sim.heroState().castsLeft(range.grant()) == 0) {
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

    private String outOfReach() {
        return "the hero cannot get within reach of " + step.target();
    }
}
