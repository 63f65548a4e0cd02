package dev.emberfen.game.session.replay;

import com.google.gson.JsonObject;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.history.RecordingFormat;
import dev.emberfen.game.session.history.VisitCodec;
import dev.emberfen.game.sim.Simulation;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A recording of one attempt, from its start or from where it was resumed. It holds the level's text, so it still plays
 * after the level is edited.
 *
 * @param pack the folder of the pack whose rules it was played under; empty for the campaign
 * @param firstDigest the digest of its first keyframe, which shows whether this build's digests can be compared with
 *     its own
 */
public record Replay(Level level, String pack, Origin origin, int firstDigest, List<HistorySegment> segments) {
    private static final String KIND = "replay";

    /** All that can make the same commands play differently. */
    public record Origin(String rules, String build, String platform) {
        public static Origin here(Level level) {
            return new Origin(level.rules().fingerprint(), Fingerprints.build(), Fingerprints.platform());
        }

        /** Which of the three differ. */
        public List<String> differences(Origin other) {
            return Stream.of(
                            rules.equals(other.rules) ? "" : "rules",
                            build.equals(other.build) ? "" : "build",
                            platform.equals(other.platform) ? "" : "platform")
                    .filter(name -> !name.isEmpty())
                    .toList();
        }
    }

    public static Replay of(Level level, String pack, List<HistorySegment> segments) {
        Simulation sim = new Simulation(level);
        sim.restore(segments.get(0).start());
        return new Replay(level, pack, Origin.here(level), sim.digest(), segments);
    }

    /** {@code rules} gives a pack's rules from its recorded folder. */
    public static Replay read(Path file, Function<String, Rules> rules) {
        JsonObject header = RecordingFormat.header(file, KIND);
        UnaryOperator<String> text = key -> RecordingFormat.text(header, key, file, KIND);
        Path named = file.resolveSibling(file.getFileName() + " (its level)")
                .resolve(text.apply("level").replaceAll("[^\\p{L}\\p{M}\\p{N}_ .-]", "_") + ".yaml");
        Level level = LevelReader.read(named, text.apply("text"), rules.apply(text.apply("pack")))
                .visiting(VisitCodec.read(header, file, KIND));
        List<HistorySegment> segments = RecordingFormat.readSegments(file, KIND, level);
        boolean ordered = IntStream.range(1, segments.size())
                .allMatch(i ->
                        segments.get(i - 1).endTick() <= segments.get(i).start().tick());
        if (segments.isEmpty() || !ordered || !text.apply("digest").matches("[0-9a-f]{8}")) {
            throw RecordingFormat.damaged(file, KIND);
        }
        return new Replay(
                level,
                text.apply("pack"),
                new Origin(text.apply("rules"), text.apply("build"), text.apply("platform")),
                HexFormat.fromHexDigits(text.apply("digest")),
                List.copyOf(segments));
    }

    public byte[] toBytes() {
        JsonObject header = new JsonObject();
        header.addProperty("level", level.id());
        header.addProperty("pack", pack);
        header.addProperty("rules", origin.rules());
        header.addProperty("build", origin.build());
        header.addProperty("platform", origin.platform());
        header.addProperty("digest", HexFormat.of().toHexDigits(firstDigest));
        header.addProperty("text", level.source().text());
        VisitCodec.write(level.visit(), header);
        return RecordingFormat.write(KIND, header, level, segments);
    }

    public int firstTick() {
        return segments.get(0).start().tick();
    }

    public int lastTick() {
        return segments.get(segments.size() - 1).endTick();
    }
}
