package dev.emberfen.product.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * Kills a process that plays a tick and saves it, over and over, and checks each time what the next start finds. The process
 * says which tick it is about to save, so the old state and the new are known exactly.
 */
public final class KillTrial {
    /** The first save is of full size already, with a minute to rewind. */
    static final int FIRST_TICK = Ticks.of(60);

    private static final Level LEVEL = Project.RELEASED.level("kettle");
    private static final String SLOT = "trial";
    private static final int SAVED_STRETCHES = 30;
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(120);
    private static final long GLANCE = 20_000;

    /** Where a kill fell, as told by the draft that it left: one exists only between a write's first step and its last. */
    enum Landing {
        WRITING_THE_SAVE,
        WRITING_THE_BACKUP,
        BETWEEN_WRITES
    }

    record Kill(Landing landing, boolean draftCutShort, boolean foundNew) {}

    private final Path scratch;
    private final UserHome home;
    private final Random random;
    /** The same play, in this process. */
    private final Attempt mirror = new Attempt(LEVEL);

    private final Map<Integer, Long> hashes = new HashMap<>();
    private int lastFound = FIRST_TICK;

    KillTrial(Path scratch, long seed) {
        this.scratch = scratch;
        home = new UserHome(scratch.resolve("home"));
        random = new Random(seed);
        while (mirror.sim().tick() < FIRST_TICK) {
            step(mirror);
        }
        hashes.put(mirror.sim().tick(), mirror.sim().hash());
        try (DiskSaveStore saves = new DiskSaveStore(home, SaveSlot.named(SLOT), "", notice -> {})) {
            saves.save(saveOf(mirror));
        }
    }

    public static void run(Path scratch, int count, long seed, PrintStream out) throws Exception {
        KillTrial trial = new KillTrial(scratch, seed);
        List<Kill> kills = new ArrayList<>();
        while (kills.size() < count) {
            kills.add(trial.kill(kills.size() % 5 != 4));
            out.println(kills.size() + ": " + kills.get(kills.size() - 1));
        }
        Map<String, Integer> counts = new TreeMap<>();
        kills.forEach(kill -> counts.merge(
                kill.landing() + (kill.draftCutShort() ? ", draft cut short" : "") + ", found the "
                        + (kill.foundNew() ? "new" : "old"),
                1,
                Integer::sum));
        counts.forEach((what, times) -> out.println(times + " " + what));
        out.println(count + " kills, of a save of " + Files.size(fileIn(trial.home)) + " bytes");
        assertThat(kills)
                .filteredOn(kill -> kill.landing() != Landing.BETWEEN_WRITES)
                .as("kills within a write")
                .hasSizeGreaterThan(count / 2);
    }

    /** The process that is killed. */
    public static void main(String[] arguments) throws IOException {
        Logs.silenceConsole();
        DiskSaveStore saves = new DiskSaveStore(UserHome.ofUser(), SaveSlot.named(SLOT), "", System.err::println);
        Attempt attempt = new Attempt(LEVEL, saves.load(List.of(LEVEL)).history());
        Path file = fileIn(UserHome.ofUser());
        // It must not outlive a trial that is itself killed.
        ProcessHandle trial = ProcessHandle.current().parent().orElseThrow();
        while (trial.isAlive()) {
            byte[] old = Files.readAllBytes(file);
            step(attempt);
            System.out.println(attempt.sim().tick());
            saves.save(saveOf(attempt));
            while (trial.isAlive() && Arrays.equals(old, Files.readAllBytes(file))) {
                LockSupport.parkNanos(2_000_000);
            }
        }
        saves.close();
    }

    private static void step(Attempt attempt) {
        int second = attempt.sim().tick() / Ticks.PER_SECOND;
        attempt.step(Command.walk(GroundMath.heading(2.1f * second).times(0.2f)));
    }

    /** The progress names the tick too, so that half of one save with half of another would show. */
    private static Save saveOf(Attempt attempt) {
        return new Save(wonAt(attempt.sim().tick()), List.of(), LEVEL, attempt.saved());
    }

    private static List<String> wonAt(int tick) {
        return IntStream.rangeClosed(FIRST_TICK, tick)
                .mapToObj(each -> "level-" + each)
                .toList();
    }

    static Path fileIn(UserHome home) {
        return home.folder().resolve("saves").resolve(SLOT + ".save");
    }

    /**
     * Most of a save's time goes into making its bytes, so a kill that is {@code aimed} waits for a draft to appear, and then for
     * a random share of the time that the last one lasted; if this one is gone by then, it tries the next. Any other kill falls at a
     * random moment of a whole round.
     */
    Kill kill(boolean aimed) throws IOException, InterruptedException {
        Path said = scratch.resolve("saver.out");
        Path errors = scratch.resolve("saver.err");
        List<String> command = VirtualDesktop.java(KillTrial.class);
        // Nearly all of its life is starting up, which the optimising compiler only slows.
        command.add(1, "-XX:TieredStopAtLevel=1");
        Process saver = VirtualDesktop.headless(scratch, command)
                .redirectOutput(said.toFile())
                .redirectError(errors.toFile())
                .start();
        Path file = fileIn(home);
        Path draft = file.resolveSibling("." + file.getFileName() + "." + saver.pid());
        Path spareDraft = file.resolveSibling("." + file.getFileName() + ".bak." + saver.pid());
        try {
            Path watched = random.nextInt(3) == 0 ? spareDraft : draft;
            await(saver, () -> Files.exists(watched));
            long writing = await(saver, () -> !Files.exists(watched));
            long between = await(saver, () -> Files.exists(watched));
            spin(random.nextDouble() * (aimed ? writing : writing + between));
            while (aimed && !Files.exists(watched)) {
                writing /= 2;
                await(saver, () -> Files.exists(watched));
                spin(random.nextDouble() * writing);
            }
        } finally {
            saver.toHandle().destroyForcibly();
            saver.waitFor();
            assertThat(errors).isEmptyFile();
        }
        Optional<Path> left =
                List.of(draft, spareDraft).stream().filter(Files::exists).findFirst();
        boolean cutShort = left.isPresent() && !isWhole(left.get());
        List<String> ticks = Files.readAllLines(said);
        return new Kill(
                left.map(which -> which.equals(draft) ? Landing.WRITING_THE_SAVE : Landing.WRITING_THE_BACKUP)
                        .orElse(Landing.BETWEEN_WRITES),
                cutShort,
                checkNextStart(Integer.parseInt(ticks.get(ticks.size() - 1))));
    }

    /** A write is over sooner than a sleeping thread is woken. */
    private static void spin(double nanoseconds) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < nanoseconds) {
            Thread.onSpinWait();
        }
    }

    private static boolean isWhole(Path gzip) {
        try (InputStream raw = Files.newInputStream(gzip);
                InputStream in = new GZIPInputStream(raw)) {
            return in.readAllBytes().length > 0;
        } catch (IOException cutShort) {
            return false;
        }
    }

    /** Returns how long it took. */
    private static long await(Process saver, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (!saver.isAlive() || System.nanoTime() - start > PATIENCE) {
                throw new AssertionError("the process has stopped saving");
            }
            LockSupport.parkNanos(GLANCE);
        }
        return System.nanoTime() - start;
    }

    /** Returns whether it has the tick that was being saved, and not the one before. Falling back on the backup is a failure. */
    boolean checkNextStart(int saving) {
        IntStream.range(mirror.sim().tick(), saving).forEach(tick -> {
            step(mirror);
            hashes.put(mirror.sim().tick(), mirror.sim().hash());
        });
        List<Notice> notices = new ArrayList<>();
        try (DiskSaveStore saves = new DiskSaveStore(home, SaveSlot.named(SLOT), "", notices::add)) {
            Save save = saves.load(List.of(LEVEL));
            assertThat(notices).as("notices").isEmpty();
            Attempt found = new Attempt(LEVEL, save.history());
            int tick = found.sim().tick();
            assertThat(tick).as("the tick found").isIn(saving - 1, saving);
            assertThat(found.sim().hash()).as("the state").isEqualTo(hashes.get(tick));
            assertThat(save.won()).as("the progress").isEqualTo(wonAt(tick));
            assertThat(save.history()).as("the past").hasSizeGreaterThanOrEqualTo(SAVED_STRETCHES);
            assertThat(fileIn(home).getParent().toFile().list())
                    .isSubsetOf(SLOT + ".save", SLOT + ".save.bak", "." + SLOT + ".save.lock");
            lastFound = tick;
            return tick == saving;
        }
    }

    int lastFound() {
        return lastFound;
    }
}
