package dev.emberfen.game.session.hint;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Shows stretches of a level's solution in a second world, which can be paused and scrubbed. */
public final class HintPlayer {
    /** Each deed's aim is shown for this long before it is done. */
    private static final int AIM_TICKS = Ticks.of(1);

    /** A wait with no deed in sight runs this many times as fast. */
    private static final int WAIT_SPEEDUP = 3;

    private static final int LONG_WAIT = Ticks.of(2);

    /** What is told of the second world's changes. */
    public interface Listener {
        void beforeTick();

        void onEvents(List<SimEvent> events);
    }

    private final Playtest play;
    private final List<Deed> deeds;
    private final List<KeyMoments.Moment> moments;
    private final boolean isWhole;
    private final int length;
    private int position;
    private int aimed;
    private int idleTicks;
    private int cuts;
    private boolean paused;

    HintPlayer(SolutionTape tape, List<KeyMoments.Moment> moments, boolean isWhole) {
        play = tape.play();
        deeds = tape.deeds();
        this.moments = moments;
        this.isWhole = isWhole;
        length = Math.max(
                1,
                moments.stream().mapToInt(moment -> moment.to() - moment.from()).sum());
        play.seek(tickAt(0));
    }

    public SimView sim() {
        return play.sim();
    }

    /** Whether it is all of the solution, and not just its key moments. */
    public boolean isWhole() {
        return isWhole;
    }

    public boolean isPaused() {
        return paused;
    }

    /** At the end, it starts again. */
    public void togglePause() {
        paused = !paused;
        if (!paused && position == length) {
            seek(0);
        }
    }

    /** How often the world has jumped to another moment. */
    public int cutCount() {
        return cuts;
    }

    /** From 0 to 1. */
    public float progress() {
        return (float) position / length;
    }

    /** Where each deed lies, from 0 to 1. */
    public List<Float> marks() {
        return deedPositions().mapToObj(at -> (float) at / length).toList();
    }

    /** The deed that is about to be done, while its aim is shown. */
    public Optional<Deed> aiming() {
        return position == length
                ? Optional.empty()
                : deeds.stream().filter(deed -> deed.tick() == sim().tick()).findFirst();
    }

    /** The deed that is being aimed or done. */
    public Optional<Deed> doing() {
        return aiming().or(() -> deeds.stream()
                .filter(deed -> deed.tick() < sim().tick()
                        && sim().tick() <= deed.tick() + deed.activity().ticks())
                .findFirst());
    }

    /** Whether the hero is only waiting, so that time runs fast. */
    public boolean isHurrying() {
        return idleTicks > LONG_WAIT && !paused;
    }

    public void tick(Listener listener) {
        for (int step = isHurrying() ? WAIT_SPEEDUP : 1; step > 0 && !paused; step--) {
            if (position == length) {
                paused = true;
            } else if (aiming().isPresent() && aimed++ < AIM_TICKS) {
                idleTicks = 0;
                return;
            } else {
                advance(listener);
            }
        }
    }

    private void advance(Listener listener) {
        aimed = 0;
        Vec3 was = sim().hero().position();
        listener.beforeTick();
        listener.onEvents(play.stepForward());
        idleTicks = sim().hero().position().equals(was) && sim().heroState().activity() == HeroActivity.NONE
                ? idleTicks + 1
                : 0;
        if (tickAt(++position) != sim().tick()) {
            seek(position);
        }
    }

    /** Goes to a place from 0 to 1, and stops there. */
    public void holdAt(float share) {
        paused = true;
        seek(Math.round(share * length));
    }

    /** Goes on or back by some ticks. */
    public void scrubBy(int ticks) {
        seek(position + ticks);
    }

    /** Goes to the next deed, or with a negative step to the one before, and stops there. */
    public void skip(int step) {
        int now = position;
        paused = true;
        seek(
                step > 0
                        ? deedPositions().filter(at -> at > now).min().orElse(length)
                        : deedPositions().filter(at -> at < now).max().orElse(0));
    }

    private void seek(int wanted) {
        position = Math.max(0, Math.min(length, wanted));
        aimed = 0;
        idleTicks = 0;
        if (tickAt(position) != sim().tick()) {
            play.seek(tickAt(position));
            cuts++;
        }
    }

    private int tickAt(int wanted) {
        int left = wanted;
        for (KeyMoments.Moment moment : moments) {
            if (left < moment.to() - moment.from()) {
                return moment.from() + left;
            }
            left -= moment.to() - moment.from();
        }
        return moments.get(moments.size() - 1).to();
    }

    private IntStream deedPositions() {
        IntStream.Builder found = IntStream.builder();
        int before = 0;
        for (KeyMoments.Moment moment : moments) {
            for (Deed deed : deeds) {
                if (deed.tick() >= moment.from() && deed.tick() < moment.to()) {
                    found.add(before + deed.tick() - moment.from());
                }
            }
            before += moment.to() - moment.from();
        }
        return found.build();
    }
}
