package dev.emberfen.game.session.flow;

import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;

/** Writes a session's progress and attempt to the store, every few seconds of play and when asked, and keeps its replays. */
final class Autosave {
    private static final float INTERVAL_SECONDS = 3;
    /** An attempt shorter than this is not worth a replay. */
    private static final int SHORTEST_REPLAY = Ticks.of(0.5);

    private final SaveStore store;
    private final Progress progress;
    private float sinceSave;
    private boolean hasUnsavedReplay;

    Autosave(SaveStore store, Progress progress) {
        this.store = store;
        this.progress = progress;
    }

    /** Call once a frame. It also takes in what another running game has saved. */
    void update(float seconds, boolean isPlaying, Attempt attempt) {
        store.pollMerged().ifPresent(progress::merge);
        sinceSave += seconds;
        if (sinceSave > INTERVAL_SECONDS && isPlaying) {
            save(attempt);
        }
    }

    void notePlayed() {
        hasUnsavedReplay = true;
    }

    void save(Attempt attempt) {
        sinceSave = 0;
        store.save(progress.with(attempt));
    }

    void saveWithReplay(Attempt attempt) {
        save(attempt);
        List<HistorySegment> segments = attempt.sinceRestart();
        // Walks from arch to arch would crowd out the replays that are worth having.
        if (hasUnsavedReplay
                && !attempt.sim().level().isRegion()
                && segments.get(segments.size() - 1).endTick() >= SHORTEST_REPLAY) {
            store.saveReplay(attempt.sim().level(), segments);
        }
        hasUnsavedReplay = false;
    }
}
