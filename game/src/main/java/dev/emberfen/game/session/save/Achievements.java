package dev.emberfen.game.session.save;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.history.RecordingFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a player has earned in a pack. It only ever grows, so two copies of it can always be merged.
 *
 * @param won the ids of the levels that have been won, whether or not the pack still has them
 * @param seen the lines of the journal, likewise
 */
public record Achievements(List<String> won, List<String> seen, List<HighScore> scores, List<Mark> marks) {
    public static final Achievements NONE = new Achievements(List.of(), List.of(), List.of(), List.of());

    static Achievements read(JsonObject header, Path file) {
        return new Achievements(
                names(header, "won", file),
                names(header, "seen", file),
                HighScore.read(header, file),
                Mark.read(header, file));
    }

    private static List<String> names(JsonObject header, String key, Path file) {
        if (!(header.asMap().getOrDefault(key, new JsonArray()) instanceof JsonArray names)
                || !names.asList().stream().allMatch(JsonElement::isJsonPrimitive)) {
            throw RecordingFormat.damaged(file, "save");
        }
        return names.asList().stream().map(JsonElement::getAsString).toList();
    }

    void writeTo(JsonObject header) {
        Gson gson = new Gson();
        header.add("won", gson.toJsonTree(won));
        header.add("seen", gson.toJsonTree(seen));
        if (!marks.isEmpty()) {
            header.add("marks", Mark.CODEC.list().write(marks));
        }
        if (!scores.isEmpty()) {
            header.add("scores", HighScore.CODEC.list().write(scores));
        }
    }

    /** These, followed by whatever only the other has. A score that both have counts once. */
    public Achievements merge(Achievements other) {
        List<HighScore> extra = new ArrayList<>(other.scores);
        scores.forEach(extra::remove);
        return new Achievements(
                Stream.concat(won.stream(), other.won.stream()).distinct().toList(),
                Stream.concat(seen.stream(), other.seen.stream()).distinct().toList(),
                HighScore.best(Stream.concat(scores.stream(), extra.stream()).toList()),
                Stream.concat(marks.stream(), other.marks.stream()).distinct().toList());
    }

    /** Gives each level what was earned under its former ids. Those stay too, for an older copy of the pack. */
    public Achievements followRenames(List<Level> levels) {
        Achievements all = this;
        for (Level level : levels) {
            for (String former : level.formerIds(levels)) {
                all = all.merge(new Achievements(
                        won.contains(former) ? List.of(level.id()) : List.of(),
                        List.of(),
                        scores.stream()
                                .filter(score -> score.level().equals(former))
                                .map(score -> new HighScore(level.id(), score.score(), score.tier(), score.seconds()))
                                .toList(),
                        marks.stream()
                                .filter(mark -> mark.level().equals(former))
                                .map(mark -> new Mark(mark.kind(), level.id(), mark.name()))
                                .toList()));
            }
        }
        return all;
    }
}
