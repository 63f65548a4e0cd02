package dev.emberfen.game.bench;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.sim.SimView;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Goes to each door and arch of a restored world in turn, and measures the way there and the frames on arrival. */
final class RegionTour {
    private static final int WARM_UP = 8;
    private static final int STAY = 30;

    private final Session session;
    private final TrialReadings readings;
    private final Deque<Level> toVisit = new ArrayDeque<>();
    private @Nullable SimView left;
    private long asked;
    private int frames = STAY;

    RegionTour(Session session, TrialReadings readings) {
        this.session = session;
        this.readings = readings;
        session.campaign().chapterLevels().forEach(session.progress()::win);
        for (Level region : session.adventure().regions()) {
            region.scenes().forEach(scene -> session.progress().add(Mark.scene(scene)));
            toVisit.add(region);
            toVisit.addAll(session.adventure().levelsOf(region));
        }
    }

    /** Call once a frame. Returns whether the tour is over. */
    boolean update(FrameMeter meter) {
        boolean arrived = left != session.sim() && session.phase() != Phase.LOADING;
        meter.lap(arrived && frames > WARM_UP && frames < STAY ? readings : new TrialReadings());
        frames += arrived ? 1 : 0;
        if (arrived && frames == TrialDriver.LAG) {
            readings.add(TrialReadings.CHANGE, (System.nanoTime() - asked) / 1e6 - 1000 * Session.LOADING_SECONDS);
        } else if (frames >= STAY) {
            if (toVisit.isEmpty()) {
                return true;
            }
            frames = 0;
            left = session.sim();
            asked = System.nanoTime();
            session.navigator().travelTo(toVisit.remove());
        }
        return false;
    }
}
