package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;
import java.util.stream.Stream;

/** The bot's task for a {@code push} step: walks into the thing on the next tile until it has moved far enough. */
final class PushTask implements Task {
    private final SimView sim;
    private final Step.Push step;
    private final BotTimeout timeout = new BotTimeout(2.5f);
    private int pushed;
    private boolean pushing;

    PushTask(SimView sim, Step.Push step) {
        this.sim = sim;
        this.step = step;
    }

    @Override
    public Optional<Command> next() {
        if (sim.heroState().activity() == HeroActivity.PUSH) {
            pushed += pushing ? 0 : 1;
            pushing = true;
            timeout.reset();
            return Optional.of(Command.STAND);
        }
        pushing = false;
        if (pushed == step.tiles()) {
            return Optional.empty();
        }
        Vec3 here = sim.hero().position();
        Tile ahead = sim.hero().tile().next(step.direction());
        Thing thing = Stream.of(sim.hero().tile(), ahead)
                .flatMap(tile -> sim.thingsOn(tile).stream())
                .filter(each -> each.is(Body::pushable) && each.top() > here.y() + 0.4f)
                .filter(each -> GroundMath.between(here, each.position())
                                .dot(step.direction().vector())
                        > 0)
                .findFirst()
                .orElseThrow(() -> new StepFailure("there is nothing to push at " + ahead));
        timeout.tick(() -> "the " + thing.type() + " at " + thing.tile() + " will not go " + step.direction());
        return Optional.of(Command.walk(GroundMath.between(here, thing.position())
                .unit()
                .plus(step.direction().vector())
                .unit()));
    }
}
