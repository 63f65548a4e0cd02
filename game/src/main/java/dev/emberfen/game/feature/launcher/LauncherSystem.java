package dev.emberfen.game.feature.launcher;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** Counts down to each shot of a launcher, and fires it. */
record LauncherSystem(World world, Reach reach, Spawner spawner) implements BehaviourSystem<Launcher> {
    /** At this many missiles a launcher's oldest is removed, so that the level does not fill with them. */
    private static final int MAX_MISSILES = 8;

    private static final int FIRST_SHOT_DELAY = Ticks.of(0.5);
    private static final float MISSILE_SPIN = 2;

    @Override
    public void work(Thing thing, Launcher launcher) {
        LauncherState state = thing.state(LauncherState.class);
        if (state.on() && state.due() == 0) {
            world.put(thing.withState(state.dueAt(world.tick + FIRST_SHOT_DELAY)));
        } else if (world.tick >= state.due() && state.due() > 0) {
            world.put(thing.withState(state.on() ? fire(thing, launcher, state) : state.dueAt(0)));
        }
    }

    private LauncherState fire(Thing thing, Launcher launcher, LauncherState state) {
        Vec3 heading = GroundMath.heading(thing.facing());
        ThingType type = world.level.rules().thing(launcher.thing());
        ThrowArc arc = reach.throwArc(
                thing,
                thing.position(),
                thing.position().plus(heading.times(launcher.reach())),
                launcher.reach(),
                requireNonNull(type.body()));
        Thing missile = spawner.spawn(type, arc.from(), thing.facing());
        world.put(missile.moved(
                arc.from(), Motion.Loose.thrown(missile.rotation(), arc.launch(), new Vec3(0, MISSILE_SPIN, 0))));
        world.events.add(new SimEvent.Made(thing));
        List<Integer> missiles = new ArrayList<>(state.made());
        missiles.removeIf(
                id -> world.things.find(id) == null || world.things.get(id).motion() instanceof Motion.Carried);
        if (missiles.size() >= MAX_MISSILES) {
            world.remove(world.things.get(missiles.remove(0)), SimEvent.RemovalCause.SPENT);
        }
        missiles.add(missile.id());
        return new LauncherState(true, world.tick + Ticks.of(launcher.every()), List.copyOf(missiles));
    }
}
