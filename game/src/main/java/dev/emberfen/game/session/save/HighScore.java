package dev.emberfen.game.session.save;

import com.google.gson.JsonObject;
import dev.emberfen.game.session.history.RecordingFormat;
import dev.emberfen.game.sim.ScoredMode;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The result of a scored round. {@code tier} is counted from 1. */
public record HighScore(String level, int score, int tier, int seconds) {
    /** How many are kept for each level. */
    public static final int KEPT = 5;

    public static final Codec<HighScore> CODEC = Codec.ofFields(
            (high, out) -> out.put("level", Codecs.STRING, high.level)
                    .put("score", Codecs.INT, high.score)
                    .put("tier", Codecs.INT, high.tier)
                    .put("seconds", Codecs.INT, high.seconds),
            in -> new HighScore(
                    in.get("level", Codecs.STRING),
                    in.get("score", Codecs.INT),
                    in.get("tier", Codecs.INT),
                    in.get("seconds", Codecs.INT)));

    public static HighScore of(SimView round) {
        ScoredMode.Standing standing =
                ScoredMode.of(round.level()).orElseThrow().standing(round);
        return new HighScore(round.level().id(), standing.score(), standing.tier(), round.tick() / Ticks.PER_SECOND);
    }

    /** Keeps each level's best scores, in their original order. Of equal scores the earlier one stays. */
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
            return new FieldReader(header).list("scores", CODEC);
        } catch (RuntimeException e) {
            throw RecordingFormat.damaged(file, "save");
        }
    }
}
