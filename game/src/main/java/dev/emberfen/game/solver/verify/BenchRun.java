package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Notes what each thing in a row on the bench gains. */
public final class BenchRun {
    private final int firstId;
    private final List<Set<String>> gets = new ArrayList<>();

    public BenchRun(Level level, BenchRow row) {
        firstId = level.placements().size() - row.slots().size();
        row.slots().forEach(slot -> gets.add(new TreeSet<>()));
    }

    public void observe(List<SimEvent> events) {
        for (SimEvent event : events) {
            int slot = event.thing().id() - firstId;
            if (slot < 0 || slot >= gets.size()) {
                continue;
            }
            if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.BuffAdded added) {
                gets.get(slot).add(added.buff());
            } else if (event instanceof SimEvent.Removed) {
                gets.get(slot).add(BenchCase.GONE);
            }
        }
    }

    /** For each thing, so far. */
    public List<Set<String>> gets() {
        return gets;
    }

    /** Sets the row up, makes the offer to its first thing, and lets the time pass. */
    public static List<Set<String>> play(BenchRow row, Optional<String> offer, int seconds, Rules rules) {
        Simulation sim = new Simulation(row.level(rules));
        BenchRun run = new BenchRun(sim.level(), row);
        offer.ifPresent(buff ->
                sim.offer(sim.thing(run.firstId).orElseThrow(), rules.table().buff(buff)));
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> run.observe(sim.step(Command.STAND)));
        return run.gets();
    }

    /** Why a test fails, if it does. */
    public static Optional<String> failureOf(BenchCase test, Rules rules) {
        List<Set<String>> got = play(test.row(), test.offer(), test.seconds(), rules);
        return IntStream.range(0, got.size())
                .filter(slot -> !got.get(slot).equals(test.gets().get(slot)))
                .mapToObj(slot -> "thing " + (slot + 1) + " of the row, the "
                        + test.row().slots().get(slot).thing() + ", should get "
                        + joined(test.gets().get(slot)) + ", but gets " + joined(got.get(slot)))
                .findFirst();
    }

    public static String joined(Set<String> buffs) {
        return buffs.isEmpty() ? "nothing" : String.join("+", buffs);
    }
}
