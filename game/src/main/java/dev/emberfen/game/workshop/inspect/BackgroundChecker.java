package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableDiff;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackDefinitions;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.solver.verify.BenchRun;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a pack on a background thread: its errors, what its last edit changed, and which tests and levels fail. */
public final class BackgroundChecker implements AutoCloseable {
    /** A test or a level that fails. {@code newly} is true if it passed earlier. */
    public record Failure(String name, boolean isRegression, Diagnostic why) {}

    /** The progress of a run of tests or levels, and its failures so far. */
    public record CheckProgress(int done, int count, List<Failure> failures) {
        static final CheckProgress NOT_BEGUN = new CheckProgress(0, -1, List.of());

        public boolean isFinished() {
            return done == count;
        }
    }

    private final Assets assets;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(DaemonThreads.named("checks"));
    private final AtomicInteger generation = new AtomicInteger();
    private final Set<String> passed = new HashSet<>();
    private @Nullable RuleTable lastTable;
    private @Nullable PackDefinitions lastDefinitions;
    private volatile List<PackDefinitions.DefinitionChange> redefined = List.of();
    private volatile List<Diagnostic> findings = List.of();
    private volatile Optional<TableDiff> change = Optional.empty();
    private volatile CheckProgress tests = CheckProgress.NOT_BEGUN;
    private volatile CheckProgress levels = CheckProgress.NOT_BEGUN;

    public BackgroundChecker(Assets assets) {
        this.assets = assets;
    }

    /** What {@code check} says. */
    public List<Diagnostic> findings() {
        return findings;
    }

    /** The last change of the tables that made a difference. */
    public Optional<TableDiff> change() {
        return change;
    }

    /** The last change of the things, skills and links that made a difference. */
    public List<PackDefinitions.DefinitionChange> redefined() {
        return redefined;
    }

    public CheckProgress tests() {
        return tests;
    }

    public CheckProgress levels() {
        return levels;
    }

    /** Restarts the checks. With no pack, because the folder cannot be read, only the findings are updated. */
    public void check(Path folder, Optional<Pack> pack) {
        int thisGeneration = generation.incrementAndGet();
        BooleanSupplier isCurrent = () -> generation.get() == thisGeneration;
        pack.ifPresent(good -> levels = CheckProgress.NOT_BEGUN);
        worker.execute(() -> DaemonThreads.runLogged(() -> {
            pack.ifPresent(this::compare);
            if (isCurrent.getAsBoolean()) {
                pack.ifPresent(this::runTests);
                Findings found = new Findings();
                found.attempt(() -> new PackCheck(assets, Features.ALL, found).folder(folder));
                findings = found.byPlace();
                pack.ifPresent(good -> playLevels(good, isCurrent));
            }
        }));
    }

    private void compare(Pack pack) {
        RuleTable table = pack.rules().table();
        change = Optional.ofNullable(lastTable)
                .filter(before -> !before.buffs().equals(table.buffs())
                        || !before.recipes().equals(table.recipes()))
                .map(before -> TableDiff.of(before, table))
                .or(() -> change);
        lastTable = table;
        // A file that has gone bad since the pack was read is left to the findings.
        new Findings().attempt(() -> compare(PackDefinitions.read(pack.folder(), table, Assets.find(), Features.ALL)));
    }

    private void compare(PackDefinitions now) {
        List<PackDefinitions.DefinitionChange> changes =
                lastDefinitions == null ? List.of() : lastDefinitions.changesTo(now);
        if (!changes.isEmpty()) {
            redefined = changes;
        }
        lastDefinitions = now;
    }

    private void runTests(Pack pack) {
        List<Reaction> reactions = new ArrayList<>();
        new Findings()
                .attempt(() -> reactions.addAll(
                        PackTables.of(pack.folder(), assets).tests(pack.rules().table(), new Findings())));
        List<Optional<Failure>> results = new ArrayList<>();
        reactions.forEach(test -> results.add(recordTest(
                test.name(), test.place(), Trial.failureOf(pack.rules().table(), test))));
        BenchCase.read(pack.folder(), pack.rules(), new Findings())
                .forEach(test ->
                        results.add(recordTest(test.name(), test.place(), BenchRun.failureOf(test, pack.rules()))));
        tests = new CheckProgress(
                results.size(),
                results.size(),
                results.stream().flatMap(Optional::stream).toList());
    }

    private Optional<Failure> recordTest(String name, Place place, Optional<String> failure) {
        return recordResult(
                "test ",
                name,
                failure.map(why -> Diagnostic.error(
                        "failed-test", place, why.lines().findFirst().orElse(""))));
    }

    /** A level with no solution yet is left to the findings. */
    private void playLevels(Pack pack, BooleanSupplier isCurrent) {
        List<String> ids =
                Stream.concat(pack.levelIds().stream(), pack.extras().stream()).toList();
        List<Failure> failures = new ArrayList<>();
        levels = new CheckProgress(0, ids.size(), List.of());
        for (int index = 0; index < ids.size() && isCurrent.getAsBoolean(); index++) {
            String id = ids.get(index);
            recordResult(
                            "level ",
                            id,
                            Verdict.of(new PackCache.LocatedLevel(pack, pack.levelFile(id)), Verdict::of)
                                    .faults()
                                    .stream()
                                    .filter(fault -> !fault.code().equals("no-solution"))
                                    .findFirst())
                    .ifPresent(failures::add);
            if (isCurrent.getAsBoolean()) {
                levels = new CheckProgress(index + 1, ids.size(), List.copyOf(failures));
            }
        }
    }

    private Optional<Failure> recordResult(String prefix, String name, Optional<Diagnostic> fault) {
        if (fault.isEmpty()) {
            passed.add(prefix + name);
        }
        return fault.map(why -> new Failure(name, passed.contains(prefix + name), why));
    }

    @Override
    public void close() {
        generation.incrementAndGet();
        worker.shutdown();
    }
}
