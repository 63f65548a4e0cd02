package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Click to walk: a bot walks the hero to where the player clicked, and lifts, pushes or strikes what is there. */
final class ClickToWalk {
    private @Nullable Bot bot;
    private Vec3 goal = Vec3.ZERO;

    /** {@code pointer} is the foot of a thing, if one is pointed at. */
    void start(SimView sim, Vec3 pointer) {
        Tile tile = Tile.at(pointer);
        Optional<Thing> thing = sim.thingsOn(tile).stream()
                .filter(each -> each.position().equals(pointer)
                        && !each.model().isEmpty()
                        && !each.type().sensors().isEmpty())
                .reduce((under, over) -> over);
        Step step = thing.map(each -> use(sim, each)).orElseGet(() -> new Step.Walk(new Target.At(tile)));
        boolean unreachable = step instanceof Step.Walk walk
                && walk.to() instanceof Target.At
                && sim.paths()
                        .find(sim.hero(), spot -> Tile.at(spot).equals(tile), true)
                        .isEmpty();
        bot = unreachable
                ? null
                : new Bot(sim, new Script("", List.of(new Script.ScriptLine(step, "", new Place("", 0)))));
        goal = tile.centre(pointer.y());
    }

    private static Step use(SimView sim, Thing thing) {
        Target target = new Target.Named("", thing.id());
        boolean carrying = sim.heroState().isCarrying();
        Vec3 toward =
                GroundMath.between(sim.hero().tile().centre(0), thing.tile().centre(0));
        if (thing.is(Body::carriable) && !carrying) {
            return new Step.Use(Action.LIFT, "", target);
        }
        if (thing.is(Body::pushable)
                && !carrying
                && thing.top() > sim.hero().position().y() + 0.4f) {
            return toward.length() == 1
                    ? new Step.Push(Direction.nearest(toward.x(), toward.z()), 1)
                    : new Step.Walk(target);
        }
        boolean underfoot = !carrying && (thing.type().body() == null || thing.is(Body::pushable));
        return underfoot ? new Step.Walk(new Target.At(thing.tile())) : new Step.Use(Action.STRIKE, "", target);
    }

    void cancel() {
        bot = null;
    }

    Optional<Command> next() {
        Optional<Command> command = bot == null ? Optional.empty() : bot.next();
        bot = command.isPresent() ? bot : null;
        return command;
    }

    Optional<Vec3> goal() {
        return bot == null ? Optional.empty() : Optional.of(goal);
    }
}
