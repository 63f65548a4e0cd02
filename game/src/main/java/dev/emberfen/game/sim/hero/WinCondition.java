package dev.emberfen.game.sim.hero;

import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.signal.SignalView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Detects when the level is won. */
public final class WinCondition {
    private static final float EXIT_RADIUS = 0.45f;
    private static final float DELIVERY_RADIUS = 1.5f;

    private final World world;
    private final SignalView signals;
    private final List<Integer> preciousIds;

    public WinCondition(World world, SignalView signals) {
        this.signals = signals;
        this.world = world;
        List<Placement> placements = world.level.placements();
        preciousIds = IntStream.range(0, placements.size())
                .filter(id -> placements.get(id).type().precious())
                .boxed()
                .toList();
    }

    public void check() {
        if (world.outcome != Outcome.PLAYING) {
            return;
        }
        Optional<Condition> win = world.level.win();
        boolean reached = win.isPresent() ? signals.isMet(win.get()) : isInOpenExit();
        if (reached && !world.has(world.hero(), Effect.Detains.class)) {
            world.end(Outcome.WON);
        }
    }

    private boolean isInOpenExit() {
        Thing exit = exitUnderfoot();
        return exit != null && isOpen(exit);
    }

    @Nullable
    Thing exitUnderfoot() {
        Thing hero = world.hero();
        for (Thing thing : world.things.on(hero.tile())) {
            if (thing.type().has(Behaviour.Exit.class)
                    && thing.position().minus(hero.position()).length() < EXIT_RADIUS) {
                return thing;
            }
        }
        return null;
    }

    /** A precious thing that an exit is waiting for. */
    Optional<Thing> missingAt(Thing exit) {
        return preciousIds.stream()
                .filter(id -> !isBrought(id, exit))
                .findFirst()
                .map(world.things::find);
    }

    /** Whether an exit would let the hero out: every precious thing is being carried or has been brought to it. */
    public boolean isOpen(Thing exit) {
        return world.level.win().isEmpty()
                && (!exit.type().has(Behaviour.Passage.class) || exit.isOn(Behaviour.Passage.class))
                && (preciousIds.isEmpty() || preciousIds.stream().allMatch(id -> isBrought(id, exit)));
    }

    private boolean isBrought(int id, Thing exit) {
        Thing thing = world.things.find(id);
        return thing != null
                && (thing.motion() instanceof Motion.Carried
                        || (!thing.tile()
                                        .equals(world.level.placements().get(id).tile())
                                && GroundMath.distance(thing.position(), exit.position()) <= DELIVERY_RADIUS));
    }
}
