package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.journal.Journal;
import dev.emberfen.game.session.save.Achievements;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a player has won and seen, and so which levels are open. */
public final class Progress {
    /** More than one unwon level is open, so that one hard puzzle blocks nobody. */
    private static final int OPEN_AT_ONCE = 2;

    private Campaign campaign;
    private final Set<String> won;
    private final Set<Mark> marks;
    private final Journal journal;
    private List<HighScore> scores;
    private String completedBy = "";
    private String newlyWon = "";
    private @Nullable HighScore latest;

    public Progress(Campaign campaign, Save save) {
        this.campaign = campaign;
        scores = save.scores();
        won = new LinkedHashSet<>(save.won());
        journal = new Journal(campaign.all(), save.seen());
        marks = new LinkedHashSet<>(save.marks());
        if (marks.stream().noneMatch(Mark::isOpening) && (isList() || !won.isEmpty())) {
            campaign.earlierOrder().stream()
                    .filter(id -> !won.contains(id))
                    .limit(OPEN_AT_ONCE)
                    .flatMap(id -> Level.find(id, campaign.all()).stream())
                    .forEach(level -> marks.add(Mark.open(level)));
        }
        openLevels();
    }

    /** A pack with regions says for itself what is open. */
    private boolean isList() {
        return campaign.regions().isEmpty();
    }

    /** Opens the first two unwon levels that are required, and whatever follows a win, up to the next that is required. */
    private void openLevels() {
        if (!isList()) {
            return;
        }
        unwon().limit(OPEN_AT_ONCE).forEach(level -> marks.add(Mark.open(level)));
        boolean followsWin = true;
        for (Level level : campaign.chapterLevels()) {
            if (followsWin && !hasWon(level)) {
                marks.add(Mark.open(level));
            }
            followsWin = campaign.isOptional(level) ? followsWin : hasWon(level);
        }
    }

    public boolean has(Mark mark) {
        return marks.contains(mark);
    }

    /** It grows with each thing that is kept. */
    public int keptCount() {
        return (int) marks.stream().filter(Mark::isKept).count();
    }

    public void add(Mark mark) {
        marks.add(mark);
    }

    void follow(Campaign changed) {
        campaign = changed;
        journal.follow(changed.all());
        merge(Achievements.NONE);
    }

    /** Takes in what another copy of the game has earned. */
    void merge(Achievements other) {
        Achievements all = new Achievements(List.copyOf(won), seen(), List.copyOf(scores), List.copyOf(marks))
                .merge(other)
                .followRenames(campaign.all());
        won.addAll(all.won());
        journal.merge(all.seen());
        scores = all.scores();
        marks.addAll(all.marks());
        openLevels();
    }

    public boolean hasWon(Level level) {
        return won.contains(level.id());
    }

    /** A level that has been open stays so. The extras open with any win. */
    public boolean isOpen(Level level) {
        boolean extra =
                campaign.chapterLevels().stream().noneMatch(other -> other.id().equals(level.id()));
        return hasWon(level) || has(Mark.open(level)) || (extra && !won.isEmpty());
    }

    public boolean isComplete() {
        return unwon().findAny().isEmpty();
    }

    private Stream<Level> unwon() {
        return campaign.chapterLevels().stream().filter(level -> !hasWon(level) && !campaign.isOptional(level));
    }

    /** The next open level that is required, or else the first one that was skipped. Empty after the win that completes the campaign. */
    public Optional<Level> after(Level level) {
        if (level.id().equals(completedBy)) {
            return Optional.empty();
        }
        return campaign.chapterLevels().stream()
                .dropWhile(each -> !each.id().equals(level.id()))
                .skip(1)
                .filter(next -> (isOpen(next) || !isList()) && !campaign.isOptional(next))
                .findFirst()
                .or(() -> unwon().findFirst());
    }

    /** The journal as a save holds it. */
    public List<String> seen() {
        return journal.lines();
    }

    public Journal journal() {
        return journal;
    }

    /** Keeps a win, with its wisp and its way. */
    void win(Attempt attempt) {
        Level level = attempt.sim().level();
        if (attempt.sim().hasCaughtWisp()) {
            marks.add(Mark.wisp(level));
        }
        WayMatcher.of(attempt).ifPresent(way -> marks.add(Mark.way(level, way)));
        win(level);
    }

    public void win(Level level) {
        boolean wasComplete = isComplete();
        newlyWon = won.add(level.id()) ? level.id() : "";
        openLevels();
        completedBy = !wasComplete && isComplete() ? level.id() : "";
    }

    /** Whether the latest win was of this level, and its first. */
    boolean isNewlyWon(Level level) {
        return newlyWon.equals(level.id());
    }

    /** A level's high scores, the best first, and of equal ones the earliest. */
    public List<HighScore> scores(Level level) {
        return scores.stream()
                .filter(score -> score.level().equals(level.id()))
                .sorted(Comparator.comparingInt(score -> -score.score()))
                .toList();
    }

    /** Whether it is the score of the round that ended last. */
    @SuppressWarnings("ReferenceEquality") // An earlier round may have an equal score.
    public boolean isLatest(HighScore score) {
        return score == latest;
    }

    void addScore(Simulation round) {
        latest = HighScore.of(round);
        scores =
                HighScore.best(Stream.concat(scores.stream(), Stream.of(latest)).toList());
    }

    void noteEvents(SimView sim, List<SimEvent> events) {
        journal.watch(sim, events);
    }

    boolean hasNoWins() {
        return won.isEmpty();
    }

    /** The save for this progress and attempt. A won attempt is not resumed: the next level is saved instead. */
    Save with(Attempt attempt) {
        Level level = attempt.sim().level();
        boolean scored = attempt.sim().isScored();
        boolean over = attempt.sim().outcome() == Outcome.WON
                || (scored && attempt.sim().outcome() != Outcome.PLAYING);
        return new Save(
                List.copyOf(won),
                seen(),
                over && !scored
                        ? new Adventure(campaign, this)
                                .after(attempt.sim())
                                .or(() -> after(level))
                                .orElse(campaign.places().get(0))
                        : level,
                over ? List.of() : attempt.saved(),
                List.copyOf(scores),
                List.copyOf(marks));
    }
}
