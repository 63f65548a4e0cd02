package dev.emberfen.game.workshop.inspect;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.solver.verify.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Verifies the level that is being edited on a background thread, after each change and before it is saved. */
public final class BackgroundVerifier implements AutoCloseable {
    /**
     * The result for one version of a level. It is {@code whole} once the checks for quick reflexes and for {@code
     * needs} are done too.
     */
    public record Verification(Level level, List<Diagnostic> faults, double seconds, boolean complete) {}

    private final Assets assets;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(DaemonThreads.named("proof"));
    private volatile @Nullable Level requested;
    private volatile @Nullable Verification proof;

    public BackgroundVerifier(Assets assets) {
        this.assets = assets;
    }

    /** The result so far. The first call for a version of a level starts the work. */
    @SuppressWarnings("ReferenceEquality") // Each version is a new object, and comparing two would take long.
    public Optional<Verification> of(Level level) {
        if (requested != level) {
            requested = level;
            worker.execute(() -> DaemonThreads.runLogged(() -> {
                for (int pass = 0; pass < 2 && requested == level; pass++) {
                    proof = verify(level, pass == 1);
                }
            }));
        }
        return Optional.ofNullable(proof).filter(known -> known.level() == level);
    }

    private Verification verify(Level level, boolean whole) {
        Findings findings = new Findings();
        new PackCheck(assets, Features.ALL, findings).level(level);
        Verdict verdict = whole ? Verdict.thorough(level) : Verdict.of(level);
        verdict.faults().stream()
                .filter(fault -> !fault.code().equals("no-solution"))
                .forEach(findings::add);
        return new Verification(level, findings.all(), verdict.seconds(), whole);
    }

    @Override
    public void close() {
        requested = null;
        worker.shutdown();
    }
}
