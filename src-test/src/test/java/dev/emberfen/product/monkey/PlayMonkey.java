package dev.emberfen.product.monkey;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackList;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.sim.state.Ticks;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Plays every level that ships with random commands, lap after lap, to find crashes and leaks. Each pack has two real
 * sessions: on odd laps one that is left and loaded again and again, and on even laps one that lasts the whole trial,
 * where a leak would build up.
 */
public final class PlayMonkey implements AutoCloseable {
    private static final int MINUTE = Ticks.of(60);

    private record PackSessions(Campaign campaign, SavedSession loading, SavedSession lasting) {}

    private final long seed;
    private final Random random;
    private final List<PackSessions> packs = new ArrayList<>();
    private final Counters counters = new Counters();
    private int laps;

    PlayMonkey(UserHome home, long seed) {
        this.seed = seed;
        random = new Random(seed);
        Assets assets = Assets.find();
        Stream<Path> offered = new PackList(assets, home).packs().stream().map(PackList.ListedPack::path);
        for (Path folder : Stream.concat(offered, Stream.of(assets.windfall())).toList()) {
            Findings findings = new Findings();
            Campaign campaign = Campaign.of(Pack.read(folder, assets, Features.ALL, findings), findings);
            findings.failOnErrors();
            String name = String.valueOf(folder.getFileName());
            packs.add(new PackSessions(
                    campaign,
                    new SavedSession(campaign, folder, home, name + "-loading", random),
                    new SavedSession(campaign, folder, home, name + "-lasting", random)));
        }
    }

    /** The long trial: a minute in each level a lap, until so many hours have been played. */
    public static void run(Path scratch, double hours, long seed, PrintStream out) {
        List<MemoryUse> samples = new ArrayList<>();
        try (PlayMonkey monkey = new PlayMonkey(new UserHome(scratch), seed)) {
            while (monkey.hours() < hours || samples.size() < 3) {
                monkey.lap(MINUTE, Ticks.of(14));
                MemoryUse now = MemoryUse.now();
                samples.add(now);
                out.printf(
                        Locale.ROOT,
                        "%5.2f hours: heap %.1f MB, resident %.0f MB, %d threads%n",
                        monkey.hours(),
                        now.heap(),
                        now.resident(),
                        now.threads());
            }
            out.println(monkey.levels().size() + " levels, " + monkey.laps + " laps: " + monkey.counters);
        }
        MemoryUse.checkLevel(samples);
        MemoryUse.checkResidentLevel(samples);
    }

    void lap(int ticksEach, int longestStretch) {
        laps++;
        boolean stays = laps % 2 == 0;
        for (PackSessions table : packs) {
            SavedSession saved = stays ? table.lasting() : table.loading();
            for (Level level : table.campaign().all()) {
                try {
                    new LevelVisit(saved, level, random, counters).play(ticksEach, longestStretch, stays);
                } catch (RuntimeException | AssertionError fault) {
                    throw new AssertionError(
                            "seed " + seed + ", lap " + laps + ", " + level + " at tick "
                                    + saved.session().sim().tick() + ": " + fault.getMessage()
                                    + saved.keepReplay()
                                            .map(file -> "; the replay is " + file)
                                            .orElse(""),
                            fault);
                }
            }
        }
    }

    List<Level> levels() {
        return packs.stream().flatMap(table -> table.campaign().all().stream()).toList();
    }

    Counters counters() {
        return counters;
    }

    private double hours() {
        return counters.get(Counters.Of.TICKS) / 60.0 / MINUTE;
    }

    @Override
    public void close() {
        packs.stream()
                .flatMap(table -> Stream.of(table.loading(), table.lasting()))
                .forEach(SavedSession::close);
    }
}
