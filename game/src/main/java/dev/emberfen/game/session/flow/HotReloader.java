package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Keeps a session in step with its pack's files. While they have faults, the last good version goes on. */
public final class HotReloader implements AutoCloseable {
    private record Version(Campaign campaign, boolean afresh) {}

    private final LaunchRequest first;
    private final Assets assets;
    private final FileWatch watch;
    private final AtomicReference<Version> waiting = new AtomicReference<>();
    private volatile List<Diagnostic> faults;
    private Campaign good;
    private boolean thingsChanged;

    public HotReloader(LaunchRequest request, Campaign campaign, List<Diagnostic> faults, Assets assets) {
        first = request;
        good = campaign;
        this.faults = faults;
        this.assets = assets;
        watch = FileWatch.ofPack(
                request.pack().folder(), request.levelFile().stream().toList(), assets, this::read);
    }

    private void read(Set<Path> changed) {
        Findings findings = new Findings();
        thingsChanged |= changed.stream().anyMatch(file -> file.endsWith(Pack.THINGS));
        findings.attempt(() -> {
            good = new LaunchRequest(
                            first.origin(),
                            LaunchRequest.readWhole(
                                    first.origin(), assets, first.pack().rules().features()),
                            first.levelFile())
                    .campaign(findings, good::find);
            waiting.set(new Version(good, thingsChanged));
            thingsChanged = false;
        });
        faults = findings.byPlace();
    }

    /** Call once a frame. */
    public void update(Session session) {
        Version version = session.canReload() ? waiting.getAndSet(null) : null;
        if (version != null) {
            session.reload(version.campaign(), version.afresh());
        }
    }

    /** What is wrong with the files as they are now. */
    public List<Diagnostic> faults() {
        return faults;
    }

    @Override
    public void close() {
        watch.close();
    }
}
