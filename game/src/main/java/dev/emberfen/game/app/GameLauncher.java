package dev.emberfen.game.app;

import com.jme3.system.JmeContext;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.ClassArchive;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.workshop.Workshop;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Opens the game's window, and makes sure that everything is saved however it closes. A crash leaves a log and a
 * replay, and is then a
 * {@link MachineException} that says where.
 *
 * @param prepare is given the application before the window opens
 */
public record GameLauncher(Assets assets, Consumer<Diagnostic> warnings, Consumer<GameApp> prepare) {
    /** How long a request to end the process waits for the last save. */
    private static final int LAST_SAVE_SECONDS = 10;

    /** Returns the simulation that was being shown when the window closed. */
    public Optional<SimView> play(LaunchRequest.Loaded loaded) {
        return run(new PlayMode(loaded, assets, warnings));
    }

    /** For a session that saves nothing, such as a replay's. */
    public void show(Session session) {
        run(new PlayMode(session, assets.campaign()));
    }

    public void edit(Path pack, Optional<Path> level) {
        run(new WorkshopMode(new Workshop(pack, level, assets, UserHome.ofUser()), false));
    }

    private Optional<SimView> run(AppMode first) {
        GameApp app = new GameApp(first, assets, warnings);
        prepare.accept(app);
        CountDownLatch written = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopAndWait(app, written)));
        try {
            app.run(JmeContext.Type.Display);
            app.mode().close();
            written.countDown();
            ClassArchive.in(UserHome.ofUser()).update();
            return app.sim();
        } catch (MachineException | InvalidInputException known) {
            app.mode().close();
            throw known;
        } catch (RuntimeException crash) {
            Optional<Path> replay = app.mode().closeAfterCrash();
            Logs.markCrash(UserHome.ofUser());
            throw new MachineException(
                    Logs.writeCrash(UserHome.ofUser(), crash)
                            + replay.map(file -> ", and a replay is in " + file).orElse(""),
                    crash);
        } finally {
            written.countDown();
        }
    }

    private static void stopAndWait(GameApp app, CountDownLatch written) {
        try {
            if (written.getCount() > 0 && app.getContext() != null) {
                app.stop();
                written.await(LAST_SAVE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
