package dev.emberfen.game.bench;
import java.util.function.Consumer;
import java.util.List;
import dev.emberfen.game.platform.Home;
import java.util.ArrayList;
import java.io.IOException;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.content.Level;
import java.util.Comparator;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.session.Attempt;
import java.util.Optional;
import java.nio.file.Path;

/** The game's benchmark. Each case measures its baseline beside it, turn and turn about. */
public final class Suite implements AutoCloseable {
    /** The cases, which can be run apart. */
    public enum Case {
        SOLUTIONS,
        FRAMES,
        LAUNCH,
        LARGE,
        FIRE
    }

    private static final double STANDING = 5;
    private static final double BURNING = 20;
    private static final double LONGEST_SOLUTION = 300;

    private final Pack pack;
    private final Optional<Level> chosen;
    private final int rounds;
    private final Consumer<Measure> results;
    private final Trials trials;

    /**
     * @param chosen the level whose frames are measured, in place of the busiest
     * @param mainClass what starts the game
     */
    public Suite(Pack pack, Optional<Level> chosen, int rounds, String mainClass, Consumer<Measure> results) {
        this.pack = pack;
        this.chosen = chosen;
        this.rounds = rounds;
        this.results = results;
        trials = new Trials(Home.temporary("bench"), mainClass);
    }

    public void run(Case which) {
        (switch (which) {
                    case SOLUTIONS -> solutions();
                    case FRAMES -> frames(chosen.orElseGet(this::busiest));
                    case LAUNCH -> launch();
                    case LARGE -> large();
                    case FIRE -> fire();
                })
                .forEach(results);
    }

    private List<Level> course() {
        return pack.playableIds().stream().map(pack::level).toList();
    }

    private List<Measure> solutions() {
        List<Level> levels = course();
        Readings speeds = new Readings();
        for (int round = 0; round < rounds; round++) {
            long began = System.nanoTime();
            int ticks = levels.stream().map(Ticking::solution).mapToInt(Ticking.Play::ticks).sum();
            speeds.add("speed", ticks * Ticks.SECONDS / ((System.nanoTime() - began) / 1e9));
        }
        return List.of(Measure.of("solutions", "all solutions, with no window", speeds.median("speed"), "s/s").atLeast(100));
    }

    /** Of those with an explosion, the one in whose solution most happens. */
    private Level busiest() {
        return course().stream().map(Ticking::solution)
                .max(Comparator.comparing(Ticking.Play::blast).thenComparingInt(Ticking.Play::events)).orElseThrow().level();
    }

    private List<Measure> frames(Level level) {
        Readings bare = new Readings();
        Readings game = new Readings();
        Readings blasts = new Readings();
        for (int round = 0; round < rounds; round++) {
            bare.addAll(trials.bare(level, STANDING));
            Readings play = trials.game(Probe.Trial.SOLUTION, LONGEST_SOLUTION, Optional.of(Path.of(level.place().file())));
            game.addAll(play);
            blasts.add(Readings.BLAST, play.most(Readings.BLAST));
        }
        double median = game.median(Readings.FRAME);
        List<Measure> measures = new ArrayList<>(List.of(
                Measure.of("frame-rate", "frame rate in " + level.id(), 1000 / game.mean(Readings.FRAME), "fps").beside(1000 / bare.mean(Readings.FRAME)).atLeast(0.75),
                Measure.of("draw-calls", "most draw calls in a frame", game.most(Readings.CALLS), "calls").atMost(60),
                Measure.of("slowest-frames", "slowest 1% of frames, to the median", game.worstHundredth(Readings.FRAME), "ms").beside(median).atMost(3),
                Measure.of("frame-garbage", "garbage of the median frame", game.median(Readings.BYTES), "bytes").beside(bare.median(Readings.BYTES))));
        if (game.has(Readings.BLAST)) {
            measures.add(3, Measure.of("first-explosion", "first explosion, to the median frame", blasts.median(Readings.BLAST), "ms").beside(median).atMost(3));
        }
        return measures;
    }

    private List<Measure> launch() {
        Level first = pack.level(pack.playableIds().get(0));
        // This one also unpacks the natives, which no later start has to.
        Readings changes = trials.game(Probe.Trial.CHANGES, 0, Optional.empty());
        Readings bare = new Readings();
        Readings game = new Readings();
        for (int round = 0; round < 2 * rounds - 1; round++) {
            bare.addAll(trials.bare(first, 0));
            game.addAll(trials.game(Probe.Trial.LAUNCH, 0, Optional.empty()));
        }
        double launch = game.median(Trials.LAUNCH);
        return List.of(
                Measure.of("launch", "launch to the title screen", launch, "ms").beside(bare.median(Trials.LAUNCH)).atMost(3),
                Measure.of("level-change", "median change of level, to the launch", changes.median(Readings.CHANGE), "ms").beside(launch).atMost(0.2),
                Measure.of("slowest-level-change", "slowest change of level, to the launch", changes.most(Readings.CHANGE), "ms").beside(launch).atMost(0.2),
                Measure.of("restart", "slowest restart, to the launch", changes.most(Readings.RESTART), "ms").beside(launch).atMost(0.2));
    }

    private List<Measure> large() {
        List<Path> files = List.of(moor(Moor.LARGE, false), moor(Moor.SMALL, false));
        List<Attempt> worlds = files.stream().map(file -> new Attempt(LevelReader.read(file, pack.rules()))).toList();
        List<Readings> both = List.of(new Readings(), new Readings());
        for (int turn = 0; turn < 2 * 100 * rounds; turn++) {
            Ticking.rest(worlds.get(turn % 2), both.get(turn % 2));
        }
        for (int turn = 0; turn < 2 * rounds; turn++) {
            both.get(turn % 2).addAll(trials.game(Probe.Trial.STAND, STANDING, Optional.of(files.get(turn % 2))));
        }
        String things = worlds.get(0).sim().things().size() + " things at rest, to " + worlds.get(1).sim().things().size();
        return List.of(
                Measure.of("large-tick", "a tick of " + things, both.get(0).median(Ticking.TICK), "µs").beside(both.get(1).median(Ticking.TICK)).atMost(2),
                Measure.of("large-frame", "a frame of the same", both.get(0).mean(Readings.FRAME), "ms").beside(both.get(1).mean(Readings.FRAME)).atMost(2));
    }

    private List<Measure> fire() {
        Path file = moor(Moor.LARGE, true);
        Readings slices = Ticking.slices(LevelReader.read(file, pack.rules()), BURNING);
        Readings frames = trials.game(Probe.Trial.STAND, BURNING, Optional.of(file));
        return List.of(
                Measure.of("fire-slice", "largest slice of that level alight, to its budget", slices.most(Ticking.UNITS), "units").beside(Simulation.USUAL_BUDGET).atMost(1),
                Measure.of("fire-slice-time", "slowest 1% of its slices, to the median", slices.worstHundredth(Ticking.SLICE), "ms").beside(slices.median(Ticking.SLICE)),
                Measure.of("fire-props", "most props tumbling in it at once", slices.most(Ticking.TUMBLING), "props"),
                Measure.of("fire-frame-rate", "frame rate in it", 1000 / frames.mean(Readings.FRAME), "fps"),
                Measure.of("fire-frame", "its slowest frame, to the median", frames.most(Readings.FRAME), "ms").beside(frames.median(Readings.FRAME)));
    }

    private Path moor(int size, boolean alight) {
        return trials.file("moor-" + size + ".yaml", Moor.text(size, alight));
    }

    @Override
    public void close() {
        try {
            Trials.erase(trials.folder());
        } catch (IOException e) {
            throw new MachineException("cannot remove " + trials.folder(), e);
        }
    }
}
