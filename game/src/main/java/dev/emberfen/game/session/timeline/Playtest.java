package dev.emberfen.game.session.timeline;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A play of a level, in the workshop or as a hint, with a timeline that can be scrubbed back and forth. */
public final class Playtest {
    /** Half an hour. */
    public static final int LONGEST = Ticks.of(1800);
    /** A longer play is not replayed under changed rules, as that would freeze the window. */
    private static final int LONGEST_REPLAYED = Ticks.of(180);

    private final Simulation sim;
    private final List<Command> commands = new ArrayList<>();
    private final List<Keyframe> keyframes = new ArrayList<>();
    private final EventLog eventLog;

    public Playtest(Level level) {
        sim = new Simulation(level);
        keyframes.add(sim.keyframe());
        eventLog = new EventLog(sim.things());
    }

    /** The same commands up to the same moment, under other rules. A level that has itself changed starts again. */
    public Playtest withRulesOf(Level changed) {
        Playtest again = new Playtest(changed);
        if (changed.source().fingerprint().equals(sim.level().source().fingerprint())
                && sim.tick() <= LONGEST_REPLAYED) {
            played().forEach(again::play);
        }
        return again;
    }

    public Simulation sim() {
        return sim;
    }

    public EventLog eventLog() {
        return eventLog;
    }

    /** How many ticks there are to go back and forth in. */
    public int length() {
        return commands.size();
    }

    /** The commands up to now. */
    public List<Command> played() {
        return List.copyOf(commands.subList(0, sim.tick()));
    }

    /** One tick. Any future that was there is dropped. */
    public List<SimEvent> play(Command command) {
        commands.subList(sim.tick(), commands.size()).clear();
        keyframes.subList(sim.tick() / Ticks.PER_KEYFRAME + 1, keyframes.size()).clear();
        eventLog.forgetAfter(sim.tick());
        commands.add(command);
        List<SimEvent> events = sim.step(command);
        eventLog.note(sim.tick(), events);
        if (sim.tick() % Ticks.PER_KEYFRAME == 0) {
            keyframes.add(sim.keyframe());
        }
        return events;
    }

    /** Replays the next recorded tick, or past the end plays one with the hero standing still. */
    public List<SimEvent> stepForward() {
        return sim.tick() < commands.size() ? sim.step(commands.get(sim.tick())) : play(Command.STAND);
    }

    public void seek(int wanted) {
        int tick = Math.max(0, Math.min(commands.size(), wanted));
        if (tick < sim.tick() || tick > sim.tick() + Ticks.PER_KEYFRAME) {
            sim.restore(keyframes.get(tick / Ticks.PER_KEYFRAME));
        }
        while (sim.tick() < tick) {
            stepForward();
        }
    }

    /** The tick just before the hero's last action began, or 0. */
    public int lastActionTick() {
        return eventLog.of(sim.hero().handle(), sim.tick())
                .filter(entry -> entry.event() instanceof SimEvent.Acted)
                .mapToInt(entry -> entry.tick() - 1)
                .findFirst()
                .orElse(0);
    }

    /** A thing as it is now, or as it last was. */
    public Optional<Thing> find(Thing thing) {
        return sim.thing(thing.id())
                .or(() -> eventLog.lastSeen(thing.handle(), sim.tick()).filter(seen -> seen.id() == thing.id()));
    }

    /** The things that have left the world from a tile, the latest first. */
    public List<Thing> goneFrom(Tile tile) {
        return eventLog.upTo(sim.tick())
                .map(EventLog.LoggedEvent::event)
                .filter(event -> event instanceof SimEvent.Removed
                        && event.thing().tile().equals(tile))
                .map(SimEvent::thing)
                .limit(4)
                .toList();
    }
}
