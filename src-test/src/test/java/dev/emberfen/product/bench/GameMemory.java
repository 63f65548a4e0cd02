package dev.emberfen.product.bench;

import com.jme3.app.state.AbstractAppState;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.app.GameLauncher;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.RewindStep;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures what rewinding keeps, and with a display whether restarts and changes of level leave anything behind. */
public final class GameMemory {
    private static final int CHANGES = 1000;

    private GameMemory() {}

    public static void main(String[] arguments) {
        Logs.silenceConsole();
        Pack campaign = Project.RELEASED;
        if (arguments[0].equals("rewind")) {
            rewind(campaign.level("sandbox"));
        } else {
            changes(Campaign.of(campaign, new Findings()));
        }
    }

    /** A stick that never rests, an action every half second, and a restart whenever the level has had half a minute. */
    private static void rewind(Level level) {
        play(new Attempt(level), 1);
        long before = heap();
        Attempt attempt = new Attempt(level);
        play(attempt, 30);
        System.out.printf(
                Locale.ROOT,
                "30 minutes: %.1f MB on the heap, %.1f MB by the history's own count%n",
                (heap() - before) / 1e6,
                attempt.bytes() / 1e6);
        long start = System.nanoTime();
        int back =
                IntStream.range(0, 3000).map(step -> attempt.rewind(2).ticks()).sum();
        System.out.printf(Locale.ROOT, "a step of rewinding: %.2f ms%n", (System.nanoTime() - start) / 3000.0 / 1e6);
        for (RewindStep step = attempt.rewind(50); step.ticks() > 0; step = attempt.rewind(50)) {
            back += step.ticks();
        }
        System.out.println(back + " of " + Ticks.of(30 * 60) + " ticks could be rewound");
    }

    private static void play(Attempt attempt, int minutes) {
        Random random = new Random(1);
        List<Level.SkillGrant> skills = attempt.sim().level().skills();
        float angle = 0;
        for (int tick = 0; tick < Ticks.of(minutes * 60); tick++) {
            angle += random.nextFloat(-0.3f, 0.3f);
            Vec3 aim = attempt.sim()
                    .hero()
                    .position()
                    .plus(GroundMath.heading(random.nextFloat(7)).times(6));
            attempt.step(
                    tick % 30 == 0
                            ? Command.cast(
                                    skills.get(random.nextInt(skills.size()))
                                            .skill()
                                            .name(),
                                    aim)
                            : Command.walk(GroundMath.heading(angle)));
            if (attempt.sim().outcome() != Outcome.PLAYING || attempt.sim().tick() > Ticks.of(30)) {
                attempt.restart();
            }
        }
    }

    /** In the real window. Each level is entered, has its solution played for Bullet's sake, and is restarted. */
    private static void changes(Campaign campaign) {
        List<Level> levels = campaign.all();
        Session session = new Session(campaign, Optional.of(levels.get(0)), new SaveStore.NoSaves());
        new GameLauncher(
                        Assets.find(),
                        System.err::println,
                        app -> app.getStateManager().attach(new AbstractAppState() {
                            private int changes;

                            @Override
                            public void postRender() {
                                if (changes == 0) {
                                    app.userSettings().set(Option.SIZE, "320x180");
                                }
                                if (session.phase() == Phase.READY && changes++ % 100 == 0) {
                                    System.out.printf(
                                            Locale.ROOT,
                                            "%4d of each: heap %.0f MB, process %.0f MB%n",
                                            changes - 1,
                                            heap() / 1e6,
                                            resident() / 1e6);
                                }
                                if (changes > CHANGES) {
                                    app.stop();
                                } else if (session.phase() == Phase.READY) {
                                    Level level = session.sim().level();
                                    Bot.play(
                                            new Simulation(level),
                                            level.solution().orElseThrow());
                                    session.restart();
                                } else if (session.phase() == Phase.PLAYING) {
                                    session.open(Phase.PAUSED);
                                    session.navigator().enter(levels.get(changes % levels.size()));
                                }
                            }
                        }))
                .show(session);
    }

    static long heap() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** On Linux. */
    private static long resident() {
        try {
            return Long.parseLong(Files.readString(Path.of("/proc/self/statm")).split(" ", -1)[1]) * 4096;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
