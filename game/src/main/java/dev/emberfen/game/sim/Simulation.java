package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.effect.RunawayReporter;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Runs one level, a tick at a time. The same level and commands always give the same state, at any sensor budget. */
public final class Simulation extends SimView {
    /** Enough for any level that fits a screen to finish its beats on time. */
    public static final int DEFAULT_BUDGET = 4000;

    private final int budget;
    private final UpdateOrder order;
    private final RunawayReporter runaways;
    private final List<Event> beatEvents = new ArrayList<>();
    private final List<Command> sinceKeyframe = new ArrayList<>();
    private Keyframe keyframe;
    private boolean behind;
    private int lastSlice;

    public Simulation(Level level) {
        this(level, DEFAULT_BUDGET);
    }

    /** {@code budget} is the most units of element work in one slice, the part of a beat that is done in one call. */
    public Simulation(Level level, int budget) {
        super(new CoreSystems(level));
        this.budget = budget;
        order = new UpdateOrder(world, core);
        runaways = new RunawayReporter(level.rules().table());
        world.elements.listen(beatEvents::add);
        order.start();
        keyframe = takeKeyframe();
    }

    /** A simulation whose random numbers come from the given seed. */
    public static Simulation seeded(Level level, long seed) {
        Simulation sim = new Simulation(level);
        sim.world.randomState = seed;
        sim.keyframe = sim.takeKeyframe();
        return sim;
    }

    /** A simulation that leaves Bullet out where a thing would only lie still. Its results must be confirmed in a full one. */
    public static Simulation forSearch(Level level) {
        Simulation sim = new Simulation(level);
        sim.core.slides.skipSettling();
        return sim;
    }

    /** Runs one whole tick, with as many slices as its beat needs. */
    public List<SimEvent> step(Command command) {
        List<SimEvent> events = begin(command);
        if (behind) {
            events = new ArrayList<>(events);
            while (behind) {
                events.addAll(catchUp());
            }
        }
        return events;
    }

    /** Runs one tick and one slice of element work. If it is then {@link #isBehind() behind}, call {@link #catchUp}. */
    public List<SimEvent> begin(Command command) {
        if (behind) {
            throw new IllegalStateException("the last tick's beat is not finished");
        }
        sinceKeyframe.add(command);
        order.tick(command);
        world.tick++;
        behind = world.tick % Ticks.PER_BEAT == 0;
        return catchUp();
    }

    /** Whether a beat is due and still has work left. Hero, physics and the tick count wait for it. */
    public boolean isBehind() {
        return behind;
    }

    /** Runs one more slice of element work, without advancing the tick. */
    public List<SimEvent> catchUp() {
        if (behind || world.tick % Ticks.PER_BEAT != 0) {
            lastSlice = world.elements.work(budget);
        }
        if (behind && world.elements.isWorkDone()) {
            endBeat();
        }
        List<SimEvent> events = world.events.isEmpty() ? List.of() : List.copyOf(world.events);
        world.events.clear();
        return events;
    }

    /** The units of element work that the last slice did. */
    public int lastSlice() {
        return lastSlice;
    }

    private void endBeat() {
        behind = false;
        world.elements.beat();
        order.beat(beatEvents);
        beatEvents.forEach(runaways::onEvent);
        beatEvents.clear();

        if (world.tick % Ticks.PER_KEYFRAME == 0) {
            keyframe = takeKeyframe();
        }
    }

    private Keyframe takeKeyframe() {
        order.clearCaches();
        sinceKeyframe.clear();
        return new Keyframe(
                world.tick,
                world.randomState,
                world.outcome,
                core.signals.state(),
                core.respreadLimit.freeze(),
                world.things.freeze(),
                world.elements.snapshot());
    }

    @Override
    public SimSnapshot snapshot() {
        return new SimSnapshot(keyframe, sinceKeyframe);
    }

    /** Restores a snapshot's keyframe and replays its commands. */
    public void restore(SimSnapshot snapshot) {
        restore(snapshot.keyframe());
        snapshot.commands().forEach(this::step);
    }

    /**
     * As {@link #restore(SimSnapshot)}, and returns the same moment with fewer commands to play again, unless Bullet is
     * at work. Its keyframe may then be of any beat, so it is not for a history or a save.
     */
    public SimSnapshot restoreAndShorten(SimSnapshot snapshot) {
        restore(snapshot.keyframe());
        for (Command command : snapshot.commands()) {
            step(command);
            boolean isLastBeat = world.tick % Ticks.PER_BEAT == 0 && snapshot.tick() - world.tick < Ticks.PER_BEAT;
            if (isLastBeat && core.bodies.isIdle()) {
                keyframe = takeKeyframe();
            }
        }
        return snapshot();
    }

    public void restore(Keyframe to) {
        keyframe = to;
        world.restore(to.things, to.elements);
        core.signals.restore(to.signals);
        core.respreadLimit.restore(to.respreads);
        world.tick = to.tick;
        world.randomState = to.random;
        world.outcome = to.outcome;
        order.clearCaches();
        sinceKeyframe.clear();
        behind = false;
    }

    /** The latest keyframe. It is of the current tick if that is a multiple of {@link Ticks#PER_KEYFRAME}. */
    public Keyframe keyframe() {
        return keyframe;
    }

    /** Offers a buff to a thing directly. This is not a command, so a replay of the commands will not repeat it. */
    public void offer(Thing thing, Buff buff) {
        world.elements.offer(thing.handle(), buff.name());
    }

    /** Errors in the rules that have come up during play. They are not part of the state. */
    public List<Diagnostic> faults() {
        return runaways.found();
    }
}
