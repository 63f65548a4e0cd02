package dev.emberfen.product.monkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Holds one pack's game session with a real save on disk, and checks that loading gives back what was saved. */
final class SavedSession implements AutoCloseable {
    private final Campaign campaign;
    private final Path pack;
    private final UserHome home;
    private final String slot;
    private final Random random;
    private final Queue<Notice> notices = new ConcurrentLinkedQueue<>();
    private DiskSaveStore saves;
    private Session session;

    SavedSession(Campaign campaign, Path pack, UserHome home, String slot, Random random) {
        this.campaign = campaign;
        this.pack = pack;
        this.home = home;
        this.slot = slot;
        this.random = random;
        open();
    }

    Session session() {
        return session;
    }

    /** On the title screen, as the game starts. */
    void open() {
        saves = new DiskSaveStore(home, SaveSlot.named(slot), pack.toString(), notices::add);
        session = new Session(campaign, Optional.empty(), saves, random);
    }

    /** Checks that a new session has what one that has been left had. {@code hash} is of its last recorded tick. */
    void checkResumes(Session left, long hash) {
        assertThat(notices).as("notices").isEmpty();
        assertThat(progressOf(session)).as("progress after a load").isEqualTo(progressOf(left));
        Simulation was = left.attempt().sim();
        Simulation now = session.attempt().sim();
        if (was.outcome() == Outcome.WON || (was.level().isScored() && was.outcome() != Outcome.PLAYING)) {
            assertThat(now.tick()).as("the tick after loading a finished level").isZero();
        } else {
            assertThat(now.level().id())
                    .as("the level after a load")
                    .isEqualTo(was.level().id());
            assertThat(now.level().visit().facts())
                    .as("the facts after a load")
                    .isEqualTo(was.level().visit().facts());
            assertThat(now.tick()).as("the tick after a load").isLessThanOrEqualTo(was.tick());
            assertThat(now.hash()).as("the state after a load").isEqualTo(hash);
        }
    }

    private List<Object> progressOf(Session of) {
        return List.of(
                campaign.all().stream()
                        .filter(of.progress()::hasWon)
                        .map(Level::id)
                        .toList(),
                of.progress().seen(),
                campaign.all().stream().map(of.progress()::scores).toList());
    }

    /** The attempt so far, as the game keeps it after a crash. */
    Optional<Path> keepReplay() {
        return saves.saveCrashReplay(
                session.attempt().sim().level(), session.attempt().sinceRestart());
    }

    /** Only what the game had saved by itself is left. */
    void kill() {
        saves.close();
    }

    @Override
    public void close() {
        session.saveWithReplay();
        saves.close();
        assertThat(notices).as("notices").isEmpty();
    }
}
