package dev.emberfen.game.session.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.game.session.history.RecordingFormat;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How a round of the arcade ended. Its components' names are keys of a save. {@code tier} is counted from 1. */
public record HighScore(String level, int score, int tier, int seconds) {
    /** So many are kept for each level. */
    public static final int KEPT = 5;

    public static HighScore of(Simulation round) {
        return new HighScore(
                round.level().id(), round.round().score(), round.round().tier() + 1, round.tick() / Ticks.PER_SECOND);
    }

    /** Drops all but each level's best, and of equal ones the later. The order stays. */
    public static List<HighScore> best(List<HighScore> scores) {
        Map<String, Integer> counts = new HashMap<>();
        List<Integer> kept = new ArrayList<>();
        for (int index : IntStream.range(0, scores.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> -scores.get(index).score()))
                .toList()) {
            if (counts.merge(scores.get(index).level(), 1, Integer::sum) <= KEPT) {
                kept.add(index);
            }
        }
        return kept.stream().sorted().map(scores::get).toList();
    }

    static List<HighScore> read(JsonObject header, Path file) {
        try {
            return header.asMap().getOrDefault("scores", new JsonArray()).getAsJsonArray().asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .map(each -> new HighScore(
                            each.get("level").getAsString(),
                            each.get("score").getAsInt(),
                            each.get("tier").getAsInt(),
                            each.get("seconds").getAsInt()))
                    .toList();
        } catch (RuntimeException e) {
            throw RecordingFormat.damaged(file, "save");
        }
    }
}
