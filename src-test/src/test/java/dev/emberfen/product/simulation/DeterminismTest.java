package dev.emberfen.product.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that the same level and commands give the same state: on a second run, at any work budget, and after any
 * restore.
 */
class DeterminismTest {
    /** The commands of one run, with the hash and a snapshot from before each and after the last. */
    private record Recording(
            List<Command> commands, List<Long> hashes, List<SimSnapshot> snapshots, List<Integer> airborne) {
        static Recording of(Simulation sim, Supplier<Optional<Command>> player, Consumer<List<SimEvent>> listener) {
            Recording run = new Recording(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            while (true) {
                run.hashes.add(sim.hash());
                run.snapshots.add(sim.snapshot());
                if (sim.activeThings().stream()
                                .filter(thing -> thing.is(Body::pushable)
                                        && thing.position().y() > Terrain.STEP + 0.5f)
                                .count()
                        > 1) {
                    run.airborne.add(sim.tick());
                }
                Optional<Command> command = player.get();
                if (command.isEmpty()) {
                    return run;
                }
                run.commands.add(command.get());
                listener.accept(sim.step(command.get()));
            }
        }

        static Recording ofSolution(Level level) {
            Simulation sim = new Simulation(level);
            Bot bot = new Bot(sim, level.solution().orElseThrow());
            return of(sim, bot::next, bot::observe);
        }

        void checkFrom(Simulation sim, int ticks) {
            int end = Math.min(commands.size(), sim.tick() + ticks);
            assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
            while (sim.tick() < end) {
                sim.step(commands.get(sim.tick()));
                assertThat(sim.hash()).as("at tick %d", sim.tick()).isEqualTo(hashes.get(sim.tick()));
            }
        }
    }

    static List<String> levels() {
        return List.of("long-fuse", "hot-wool", "marsh-breath");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    @Tag("slow")
    void everyTickHasTheSameHashAtEveryBudget(String id) {
        Level level = Project.RELEASED.level(id);
        Recording run = Recording.ofSolution(level);
        assertThat(new HashSet<>(run.hashes)).hasSameSizeAs(run.hashes);
        for (int budget : new int[] {1, 7, Simulation.DEFAULT_BUDGET, Integer.MAX_VALUE}) {
            run.checkFrom(new Simulation(level, budget), Integer.MAX_VALUE / 2);
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    @Tag("slow")
    void aSnapshotOfAnyTickPlaysOnExactly(String id) {
        Level level = Project.RELEASED.level(id);
        Recording run = Recording.ofSolution(level);
        List<SimSnapshot> shuffled = new ArrayList<>(run.snapshots);
        Collections.shuffle(shuffled, new Random(3));
        Simulation sim = new Simulation(level);
        for (SimSnapshot snapshot : shuffled) {
            sim.restore(snapshot);
            run.checkFrom(sim, 2);
        }
    }

    @Test
    void cratesInMidAirLandAsTheyDidWithoutTheRestore() {
        Level level = Project.RELEASED.level("marsh-breath");
        Recording run = Recording.ofSolution(level);
        assertThat(run.airborne).hasSizeGreaterThan(Ticks.PER_KEYFRAME);
        for (int i = 0; i < run.airborne.size(); i += 5) {
            Simulation fresh = new Simulation(level, 5);
            fresh.restore(run.snapshots.get(run.airborne.get(i)));
            run.checkFrom(fresh, i == 0 ? run.commands.size() : Ticks.of(4));
        }
    }

    @Test
    void anOverloadedBeatHoldsBackTheTickAndCanBeLeftByARestore() {
        Simulation sim = new Simulation(Project.RELEASED.level("long-fuse"), 1);
        SimSnapshot start = sim.snapshot();
        long hash = sim.hash();
        IntStream.range(0, Ticks.PER_BEAT).forEach(tick -> sim.begin(Command.STAND));
        sim.catchUp();
        assertThat(sim.isBehind()).isTrue();
        assertThat(sim.tick()).isEqualTo(Ticks.PER_BEAT);
        sim.restore(start);
        assertThat(sim.hash()).isEqualTo(hash);
    }

    @net.jqwik.api.Tag("slow")
    @Property(tries = 18, seed = "5")
    void randomPlayStaysInTheWorldAndRestoresExactly(@ForAll long seed, @ForAll @IntRange(max = 2) int which) {
        Level level = Project.RELEASED.level(levels().get(which));
        Random random = new Random(seed);
        Simulation sim = new Simulation(level);
        Bot opening = new Bot(sim, level.solution().orElseThrow());
        int takeOver = random.nextInt(Ticks.of(9));
        Vec3[] move = {Vec3.ZERO};
        Supplier<Optional<Command>> player = () -> {
            Tile tile = sim.hero().tile();
            assertThat(level.terrain().ground(tile)).isNotEqualTo(Ground.WALL);
            assertThat(sim.hero().position().y()).isGreaterThan(level.terrain().top(tile.x(), tile.y()) - 0.4f);
            if (sim.tick() < takeOver) {
                return opening.next();
            }
            move[0] = random.nextInt(25) == 0 ? GroundMath.heading(random.nextFloat(7)) : move[0];
            Action action = random.nextInt(30) == 0 ? List.of(Action.values()).get(random.nextInt(4)) : null;
            Vec3 aim = sim.hero()
                    .position()
                    .plus(GroundMath.heading(random.nextFloat(7)).times(random.nextFloat(3)));
            return Optional.of(new Command(move[0], action, "", aim)).filter(command -> sim.tick() < Ticks.of(25));
        };
        Recording run = Recording.of(sim, player, opening::observe);
        sim.restore(run.snapshots.get(random.nextInt(run.snapshots.size())));
        run.checkFrom(sim, Ticks.of(10));
    }

    @Test
    void worldsOnSeparateThreadsAgreeWithOneByItself() {
        Level level = Project.RELEASED.level("marsh-breath");
        Supplier<Long> played = () -> {
            Simulation sim = new Simulation(level);
            assertThat(Bot.play(sim, level.solution().orElseThrow())).isEmpty();
            return sim.hash();
        };
        long alone = played.get();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            assertThat(Stream.generate(() -> CompletableFuture.supplyAsync(played, threads))
                            .limit(16)
                            .toList())
                    .extracting(CompletableFuture::join)
                    .containsOnly(alone);
        } finally {
            threads.shutdown();
        }
    }

    /** Prints the end of a throw on each of two threads, which are the first in their process to use Bullet. */
    public static void main(String[] arguments) {
        Logs.silenceConsole();
        Level level = LevelReader.read(
                Path.of("throw.yaml"),
                "format: 1\nground: ggggg\nthings: '@b...'\nlegend: {b: branch}\nsolution:\n- lift 1,0\n- throw 3,0\n- wait 1",
                Project.RELEASED.rules());
        for (int thread = 0; thread < 2; thread++) {
            new Thread(() -> {
                        Simulation sim = new Simulation(level);
                        Bot.play(sim, level.solution().orElseThrow());
                        System.out.println(sim.hash());
                    })
                    .start();
        }
    }

    @Test
    @Tag("slow")
    void twoThreadsThatStartBulletTogetherAgree(@TempDir Path home) throws Exception {
        List<String> hashes = new ArrayList<>();
        for (int launch = 0; launch < 4; launch++) {
            hashes.addAll(
                    CommandResult.of(VirtualDesktop.headless(home, VirtualDesktop.java(DeterminismTest.class)), home)
                            .out()
                            .lines()
                            .toList());
        }
        assertThat(hashes).hasSize(8).containsOnly(hashes.get(0));
    }
}
