package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.save.Achievements;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a player has won and seen, and so which levels are open. */
public final class Progress {
    /** So that one hard puzzle blocks nobody. */
    private static final int OPEN_AT_ONCE = 2;

    private Campaign campaign;
    private final Set<String> won;
    private final Set<String> seen;
    private List<HighScore> scores;
    private String completedBy = "";
    private @Nullable HighScore latest;

    Progress(Campaign campaign, Save save) {
        this.campaign = campaign;
        scores = save.scores();
        won = new LinkedHashSet<>(save.won());
        seen = new LinkedHashSet<>(save.seen());
    }

    void follow(Campaign changed) {
        campaign = changed;
        merge(Achievements.NONE);
    }

    /** Takes in what another copy of the game has earned. */
    void merge(Achievements other) {
        Achievements all = new Achievements(List.copyOf(won), seen(), List.copyOf(scores))
                .merge(other)
                .followRenames(campaign.all());
        won.addAll(all.won());
        seen.addAll(all.seen());
        scores = all.scores();
    }

    public boolean hasWon(Level level) {
        return won.contains(level.id());
    }

    /** What is won, the first two that are not, and after any win the extras. */
    public boolean isOpen(Level level) {
        Predicate<Level> same = other -> other.id().equals(level.id());
        boolean extra = campaign.course().stream().noneMatch(same);
        return hasWon(level) || unwon().limit(OPEN_AT_ONCE).anyMatch(same) || (extra && !won.isEmpty());
    }

    public boolean isComplete() {
        return unwon().findAny().isEmpty();
    }

    private Stream<Level> unwon() {
        return campaign.course().stream().filter(level -> !hasWon(level));
    }

    /** The open level after one, or else the first that was passed over. None follows the win that leaves none unwon. */
    public Optional<Level> after(Level level) {
        if (level.id().equals(completedBy)) {
            return Optional.empty();
        }
        return campaign.course().stream()
                .dropWhile(each -> !each.id().equals(level.id()))
                .skip(1)
                .filter(this::isOpen)
                .findFirst()
                .or(() -> unwon().findFirst());
    }

    /** The recipes that the player has witnessed, by their names' keys, in that order. */
    public List<String> seen() {
        return List.copyOf(seen);
    }

    public boolean hasSeen(Recipe recipe) {
        return seen.contains(Names.key(recipe.name()));
    }

    void win(Level level) {
        boolean wasComplete = isComplete();
        won.add(level.id());
        completedBy = !wasComplete && isComplete() ? level.id() : "";
    }

    /** A level's high scores, the best first, and of equal ones the earliest. */
    public List<HighScore> scores(Level level) {
        return scores.stream()
                .filter(score -> score.level().equals(level.id()))
                .sorted(Comparator.comparingInt(score -> -score.score()))
                .toList();
    }

    /** Whether it is that of the round that ended last. */
    @SuppressWarnings("ReferenceEquality") // An earlier round may have come to the same.
    public boolean isLatest(HighScore score) {
        return score == latest;
    }

    void post(Simulation round) {
        latest = HighScore.of(round);
        scores =
                HighScore.best(Stream.concat(scores.stream(), Stream.of(latest)).toList());
    }

    void witness(List<SimEvent> events) {
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired fired) {
                seen.add(Names.key(fired.recipe()));
            }
        }
    }

    boolean isBlank() {
        return won.isEmpty();
    }

    /** A won attempt is not resumed: the level after it is next. */
    Save with(Attempt attempt) {
        Level level = attempt.sim().level();
        boolean arcade = attempt.sim().level().isScored();
        boolean over = attempt.sim().outcome() == Outcome.WON
                || (arcade && attempt.sim().outcome() != Outcome.PLAYING);
        return new Save(
                List.copyOf(won),
                seen(),
                over && !arcade ? after(level).orElse(campaign.all().get(0)) : level,
                over ? List.of() : attempt.saved(),
                List.copyOf(scores));
    }
}
