package dev.emberfen.game.session.hint;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A level's wordless hints. First up to three things glow, then the key moments are shown, and last the whole solution.
 * The last is given only to a player who asks for more while watching.
 */
public final class Hints {
    private static final float GLOW_SECONDS = 10;
    private static final int MAX_GLOWING = 3;
    /** A press sooner than this into the key moments is a double press, and must not give the solution away. */
    private static final float LEAST_WATCH_SECONDS = 1.5f;

    private final Level level;
    private @Nullable SolutionTape tape;
    private List<KeyMoments.Moment> moments = List.of();
    private Set<Integer> keyThings = Set.of();
    private @Nullable HintPlayer player;
    private int timesAsked;
    private boolean hasSeenWhole;
    private float glowLeft;
    private float watched;

    public Hints(Level level) {
        this.level = level;
    }

    public Level level() {
        return level;
    }

    /** Gives the next hint, if the level has a solution. A {@link #player} then has something to show, but not at first. */
    public void ask() {
        if (player != null && watched < LEAST_WATCH_SECONDS) {
            return;
        }
        watched = 0;
        if (tape == null) {
            level.solution().ifPresent(this::prepare);
            glowLeft = GLOW_SECONDS;
        }
        SolutionTape known = tape;
        if (known != null && (timesAsked++ > 0 || keyThings.isEmpty())) {
            hasSeenWhole |= player != null;
            player = hasSeenWhole
                    ? new HintPlayer(
                            known, List.of(new KeyMoments.Moment(0, known.play().length(), known.deeds())), true)
                    : new HintPlayer(known, moments, false);
        }
    }

    private void prepare(Script solution) {
        SolutionTape played = SolutionTape.of(level, solution);
        tape = played;
        moments = KeyMoments.of(level, solution, played);
        // Each moment has its first thing in before any has a second.
        List<List<Integer>> things = moments.stream()
                .map(moment -> moment.deeds().stream()
                        .flatMap(deed -> deed.things().stream())
                        .distinct()
                        .toList())
                .toList();
        keyThings = IntStream.range(0, MAX_GLOWING)
                .boxed()
                .flatMap(rank ->
                        things.stream().flatMap(ids -> ids.stream().skip(rank).limit(1)))
                .distinct()
                .limit(MAX_GLOWING)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether a hint has just been asked for. A region has no solution, and shows the way instead. */
    public boolean isAsked() {
        return glowLeft > 0;
    }

    /** What is being watched. */
    public Optional<HintPlayer> player() {
        return Optional.ofNullable(player);
    }

    /** Ends the watching. The things glow again, to be found in the player's own world. */
    public void close() {
        player = null;
        glowLeft = GLOW_SECONDS;
    }

    public void pass(float seconds) {
        glowLeft -= seconds;
        watched += seconds;
    }

    /** The ids of the things that glow now. */
    public Set<Integer> glowing() {
        return glowLeft > 0 && player == null ? keyThings : Set.of();
    }
}
