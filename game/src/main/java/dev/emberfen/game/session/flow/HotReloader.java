package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Reloads a session's pack when its files change. While they have errors, the last good version stays in play. */
public final class HotReloader implements AutoCloseable {
    private record Reload(Campaign campaign, boolean restartLevel) {}

    private final LaunchRequest initialRequest;
    private final Assets assets;
    private final FileWatch watch;
    private final AtomicReference<Reload> pending = new AtomicReference<>();
    private volatile List<Diagnostic> errors;
    private Campaign lastGood;
    private boolean thingsChanged;

    public HotReloader(LaunchRequest request, Campaign campaign, List<Diagnostic> errors, Assets assets) {
        initialRequest = request;
        lastGood = campaign;
        this.errors = errors;
        this.assets = assets;
        watch = FileWatch.ofPack(
                request.pack().folder(), request.levelFile().stream().toList(), assets, this::read);
    }

    private void read(Set<Path> changed) {
        Findings findings = new Findings();
        thingsChanged |= changed.stream().anyMatch(file -> file.endsWith(Pack.THINGS));
        findings.attempt(() -> {
            lastGood = new LaunchRequest(
                            initialRequest.origin(),
                            LaunchRequest.readFully(
                                    initialRequest.origin(),
                                    assets,
                                    initialRequest.pack().rules().features()),
                            initialRequest.levelFile())
                    .campaign(findings, lastGood::find);
            pending.set(new Reload(lastGood, thingsChanged));
            thingsChanged = false;
        });
        errors = findings.byPlace();
    }

    /** Call once a frame. */
    public void update(Session session) {
        Reload reload = session.canReload() ? pending.getAndSet(null) : null;
        if (reload != null) {
            session.reload(reload.campaign(), reload.restartLevel());
        }
    }

    /** What is wrong with the files as they are now. */
    public List<Diagnostic> errors() {
        return errors;
    }

    @Override
    public void close() {
        watch.close();
    }
}
