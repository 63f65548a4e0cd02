package dev.emberfen.game.app;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.platform.MachineException;
import dev.emberfen.game.session.Archive;
import dev.emberfen.game.session.Campaign;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** Plays levels in a window, saving as it goes and however it ends. */
public record Game(Campaign campaign, Optional<Level> start, Archive archive, Assets assets) {
    /** How long a request to end the process waits for the last save. */
    private static final int LAST_SAVE_SECONDS = 10;

    /**
     * Returns when the window has closed and all is written. A crash leaves a log and a replay, and is then a
     * {@link MachineException} that says where.
     *
     * @param prepare is given the application and its session before the window opens
     */
    public Session run(BiConsumer<GameApp, Session> prepare) {
        Session session = new Session(campaign, start, archive);
        GameApp app = new GameApp(session, new Settings(Home.ofUser().settings(), archive::tell), assets);
        prepare.accept(app, session);
        CountDownLatch written = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopAndWait(app, written)));
        try (archive) {
            app.open();
            session.leave();
            return session;
        } catch (MachineException | InvalidInputException known) {
            throw known;
        } catch (RuntimeException crash) {
            // The save is left as it was a moment ago, as this state may be what is wrong.
            Optional<Path> replay = archive.keepCrash(
                    session.attempt().sim().level(), session.attempt().sinceRestart());
            Logs.markCrash(Home.ofUser());
            throw new MachineException(
                    Logs.crash(Home.ofUser(), crash)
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
