package dev.emberfen.game.bench;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The game's benchmark. Each case measures its baseline beside it, turn and turn about. */
public final class BenchSuite implements AutoCloseable {
    /** The cases, which can be run apart. */
    public enum Case {
        SOLUTIONS,
        SEARCH,
        BLOCKS,
        FRAMES,
        WORK,
        LAUNCH,
        LARGE,
        REGIONS,
        FIRE
    }

    private static final double STANDING = 5;
    private static final double BURNING = 20;
    private static final double LONGEST_SOLUTION = 300;

    private final Pack pack;
    private final Optional<Level> chosen;
    private final int rounds;
    private final Consumer<BenchResult> results;
    private final TrialLauncher trials;

    /**
     * @param named whether the user named the pack, whose rules then hold for every level, as with {@code --pack}
     * @param chosen the level whose frames are measured, in place of the busiest
     * @param mainClass what starts the game
     */
    public BenchSuite(
            Pack pack,
            boolean named,
            Optional<Level> chosen,
            int rounds,
            String mainClass,
            Consumer<BenchResult> results) {
        this.pack = pack;
        this.chosen = chosen;
        this.rounds = rounds;
        this.results = results;
        trials = new TrialLauncher(
                UserHome.temporary("bench"), mainClass, named ? Optional.of(pack.folder()) : Optional.empty(), true);
    }

    public void run(Case which) {
        (switch (which) {
                    case SOLUTIONS -> solutions();
                    case FRAMES -> frames(chosen.orElseGet(this::busiest));
                    case WORK -> ownWork(chosen.orElseGet(this::busiest));
                    case SEARCH -> SearchTrials.levels(solvable());
                    case BLOCKS ->
                        SearchTrials.blocks(IntStream.range(0, BlockPuzzles.COUNT)
                                .mapToObj(
                                        number -> trials.file("blocks-" + number + ".yaml", BlockPuzzles.text(number)))
                                .map(file -> LevelReader.read(file, pack.rules()))
                                .toList());
                    case LAUNCH -> launch();
                    case LARGE -> large();
                    case REGIONS -> pack.regions().isEmpty() ? List.<BenchResult>of() : regions();
                    case FIRE -> fire();
                })
                .forEach(results);
    }

    private List<Level> solvable() {
        List<Level> levels = pack.playableIds().stream()
                .map(pack::level)
                .filter(level -> level.solution().isPresent())
                .toList();
        if (levels.isEmpty()) {
            throw new InvalidInputException(
                    "bad-value",
                    new Place(pack.folder().toString(), 0),
                    "no level of this pack has a solution to play");
        }
        return levels;
    }

    private List<BenchResult> solutions() {
        List<Level> levels = solvable();
        TrialReadings speeds = new TrialReadings();
        for (int round = 0; round < rounds; round++) {
            long began = System.nanoTime();
            int ticks = levels.stream()
                    .map(HeadlessTrials::solution)
                    .mapToInt(HeadlessTrials.Play::ticks)
                    .sum();
            speeds.add("speed", ticks * Ticks.SECONDS / ((System.nanoTime() - began) / 1e9));
        }
        return List.of(BenchResult.of("solutions", "all solutions, with no window", speeds.median("speed"), "s/s")
                .atLeast(100));
    }

    /** Of those with an explosion, the one in whose solution most happens. */
    private Level busiest() {
        return solvable().stream()
                .map(HeadlessTrials::solution)
                .max(Comparator.comparing(HeadlessTrials.Play::blast).thenComparingInt(HeadlessTrials.Play::events))
                .orElseThrow()
                .level();
    }

    private List<BenchResult> frames(Level level) {
        TrialReadings bare = new TrialReadings();
        TrialReadings game = new TrialReadings();
        TrialReadings blasts = new TrialReadings();
        for (int round = 0; round < rounds; round++) {
            bare.addAll(trials.bare(level, STANDING));
            TrialReadings play = trials.game(
                    TrialDriver.Trial.SOLUTION,
                    LONGEST_SOLUTION,
                    Optional.of(Path.of(level.place().file())));
            game.addAll(play);
            blasts.add(TrialReadings.BLAST, play.most(TrialReadings.BLAST));
        }
        double median = game.median(TrialReadings.FRAME);
        List<BenchResult> measures = new ArrayList<>(List.of(
                BenchResult.of(
                                "frame-rate",
                                "frame rate in " + level.id(),
                                1000 / game.mean(TrialReadings.FRAME),
                                "fps")
                        .beside(1000 / bare.mean(TrialReadings.FRAME))
                        .atLeast(0.5),
                BenchResult.of("draw-calls", "most draw calls in a frame", game.most(TrialReadings.CALLS), "calls")
                        .atMost(60),
                BenchResult.of(
                                "slowest-frames",
                                "slowest 1% of frames, to the median",
                                game.worstHundredth(TrialReadings.FRAME),
                                "ms")
                        .beside(median)
                        .atMost(3),
                BenchResult.of(
                                "frame-garbage",
                                "garbage of the median frame",
                                game.median(TrialReadings.BYTES),
                                "bytes")
                        .beside(bare.median(TrialReadings.BYTES))));
        if (game.has(TrialReadings.BLAST)) {
            measures.add(
                    3,
                    BenchResult.of(
                                    "first-explosion",
                                    "first explosion, to the median frame",
                                    blasts.median(TrialReadings.BLAST),
                                    "ms")
                            .beside(median)
                            .atMost(3));
        }
        return measures;
    }

    private List<BenchResult> ownWork(Level level) {
        TrialLauncher undrawn = trials.withoutDrawing();
        TrialReadings bare = new TrialReadings();
        TrialReadings game = new TrialReadings();
        TrialReadings blasts = new TrialReadings();

        Optional<Path> file = Optional.of(Path.of(level.place().file()));
        for (int round = 0; round < rounds; round++) {
            bare.addAll(undrawn.bare(level, STANDING));
            TrialReadings play = undrawn.game(TrialDriver.Trial.SOLUTION, LONGEST_SOLUTION, file);
            game.addAll(play);
            blasts.add(TrialReadings.BLAST, play.most(TrialReadings.BLAST));
        }
        double median = game.median(TrialReadings.FRAME);
        List<BenchResult> measures = new ArrayList<>();
        measures.add(BenchResult.of("own-work", "median frame with the drawing turned off", median, "ms")
                .beside(bare.median(TrialReadings.FRAME))
                .atMost(3));
        if (game.has(TrialReadings.BLAST)) {
            measures.add(BenchResult.of(
                            "own-explosion", "its first explosion, to that", blasts.median(TrialReadings.BLAST), "ms")
                    .beside(median)
                    .atMost(3));
        }
        return measures;
    }

    private List<BenchResult> launch() {
        Level first = pack.level(pack.playableIds().get(0));
        // This one also unpacks the natives and makes the archive of classes, which no later start has to.
        TrialReadings changes = trials.game(TrialDriver.Trial.CHANGES, 0, Optional.empty());
        TrialReadings bare = new TrialReadings();
        TrialReadings game = new TrialReadings();
        for (int round = 0; round < 2 * rounds - 1; round++) {
            bare.addAll(trials.bare(first, 0));
            game.addAll(trials.game(TrialDriver.Trial.LAUNCH, 0, Optional.empty()));
        }
        double launch = game.median(TrialLauncher.LAUNCH);
        return List.of(
                BenchResult.of("launch", "launch to the title screen", launch, "ms")
                        .beside(bare.median(TrialLauncher.LAUNCH))
                        .atMost(2.5),
                BenchResult.of(
                                "level-change",
                                "median change of level, to the launch",
                                changes.median(TrialReadings.CHANGE),
                                "ms")
                        .beside(launch)
                        .atMost(0.2),
                BenchResult.of(
                                "slowest-level-change",
                                "slowest change of level, to the launch",
                                changes.most(TrialReadings.CHANGE),
                                "ms")
                        .beside(launch)
                        .atMost(0.2),
                BenchResult.of("restart", "slowest restart, to the launch", changes.most(TrialReadings.RESTART), "ms")
                        .beside(launch)
                        .atMost(0.2));
    }

    private List<BenchResult> large() {
        List<Path> files = List.of(moor(GeneratedLevel.LARGE, false), moor(GeneratedLevel.SMALL, false));
        List<Attempt> worlds = files.stream()
                .map(file -> new Attempt(LevelReader.read(file, pack.rules())))
                .toList();
        List<TrialReadings> both = List.of(new TrialReadings(), new TrialReadings());
        for (int turn = 0; turn < 2 * 100 * rounds; turn++) {
            HeadlessTrials.rest(worlds.get(turn % 2), both.get(turn % 2));
        }
        for (int turn = 0; turn < 2 * rounds; turn++) {
            both.get(turn % 2).addAll(trials.game(TrialDriver.Trial.STAND, STANDING, Optional.of(files.get(turn % 2))));
        }
        Level busiest = chosen.orElseGet(this::busiest);
        TrialReadings small = trials.game(
                TrialDriver.Trial.SOLUTION,
                LONGEST_SOLUTION,
                Optional.of(Path.of(busiest.place().file())));
        String things = worlds.get(0).sim().things().size() + " things at rest, to "
                + worlds.get(1).sim().things().size();
        return List.of(
                BenchResult.of("large-tick", "a tick of " + things, both.get(0).median(HeadlessTrials.TICK), "µs")
                        .beside(both.get(1).median(HeadlessTrials.TICK))
                        .atMost(2),
                BenchResult.of("large-frame", "a frame of the same", both.get(0).mean(TrialReadings.FRAME), "ms")
                        .beside(both.get(1).mean(TrialReadings.FRAME))
                        .atMost(2),
                BenchResult.of(
                                "full-frame",
                                "a frame of the smaller, to one of " + busiest.id(),
                                both.get(1).mean(TrialReadings.FRAME),
                                "ms")
                        .beside(small.mean(TrialReadings.FRAME))
                        .atMost(1.5));
    }

    private List<BenchResult> regions() {
        TrialReadings tours = new TrialReadings();
        TrialReadings full = new TrialReadings();
        for (int round = 0; round < rounds; round++) {
            tours.addAll(trials.game(TrialDriver.Trial.REGIONS, 0, Optional.empty()));
            full.addAll(trials.game(TrialDriver.Trial.STAND, STANDING, Optional.of(moor(GeneratedLevel.SMALL, false))));
        }
        return List.of(
                BenchResult.of(
                                "region-frame",
                                "a restored region's frame, to a window-filling level's",
                                tours.mean(TrialReadings.FRAME),
                                "ms")
                        .beside(full.mean(TrialReadings.FRAME))
                        .atMost(1),
                BenchResult.of(
                                "arrival",
                                "median arrival in a region, beyond its transition",
                                tours.median(TrialReadings.CHANGE),
                                "ms")
                        .atMost(500),
                BenchResult.of(
                                "slowest-arrival",
                                "slowest arrival in a region, likewise",
                                tours.most(TrialReadings.CHANGE),
                                "ms")
                        .atMost(500));
    }

    private List<BenchResult> fire() {
        Path file = moor(GeneratedLevel.LARGE, true);
        TrialReadings slices = HeadlessTrials.slices(LevelReader.read(file, pack.rules()), BURNING);
        TrialReadings frames = trials.game(TrialDriver.Trial.STAND, BURNING, Optional.of(file));
        return List.of(
                BenchResult.of(
                                "fire-slice",
                                "largest slice of that level alight, to its budget",
                                slices.most(HeadlessTrials.UNITS),
                                "units")
                        .beside(Simulation.DEFAULT_BUDGET)
                        .atMost(1),
                BenchResult.of(
                                "fire-slice-time",
                                "slowest 1% of its slices, to the median",
                                slices.worstHundredth(HeadlessTrials.SLICE),
                                "ms")
                        .beside(slices.median(HeadlessTrials.SLICE)),
                BenchResult.of(
                        "fire-props",
                        "most props tumbling in it at once",
                        slices.most(HeadlessTrials.TUMBLING),
                        "props"),
                BenchResult.of("fire-frame-rate", "frame rate in it", 1000 / frames.mean(TrialReadings.FRAME), "fps"),
                BenchResult.of("fire-frame", "its slowest frame, to the median", frames.most(TrialReadings.FRAME), "ms")
                        .beside(frames.median(TrialReadings.FRAME)));
    }

    private Path moor(int size, boolean alight) {
        return trials.file("moor-" + size + ".yaml", GeneratedLevel.text(size, alight));
    }

    @Override
    public void close() {
        try {
            TrialLauncher.erase(trials.folder());
        } catch (IOException e) {
            throw new MachineException("cannot remove " + trials.folder(), e);
        }
    }
}
