package dev.emberfen.game.session.history;

import com.google.gson.JsonObject;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import java.nio.file.Path;
import java.util.Set;

/** Stores the {@link Visit} of a region in the first line of a save or a replay. */
public final class VisitCodec {
    private static final String KEY = "visit";

    private static final Codec<Visit> CODEC = Codec.ofFields(
            (visit, out) -> out.list(
                            "start", Codecs.TILE, visit.start().stream().toList())
                    .list("entry", Codecs.TILE, visit.entry().stream().toList())
                    .list(
                            "facts",
                            Codecs.STRING,
                            visit.facts().stream().sorted().toList())
                    .integer("restored", Math.round(visit.restored() * 100)),
            in -> new Visit(
                    in.list("start", Codecs.TILE).stream().findFirst(),
                    in.list("entry", Codecs.TILE).stream().findFirst(),
                    Set.copyOf(in.list("facts", Codecs.STRING)),
                    Math.max(0, Math.min(1, in.integer("restored") / 100f))));

    private VisitCodec() {}

    public static void write(Visit visit, JsonObject header) {
        if (!visit.equals(Visit.NONE)) {
            header.add(KEY, CODEC.write(visit));
        }
    }

    public static Visit read(JsonObject header, Path file, String kind) {
        try {
            return header.has(KEY) ? new FieldReader(header).get(KEY, CODEC) : Visit.NONE;
        } catch (RuntimeException e) {
            throw RecordingFormat.damaged(file, kind);
        }
    }
}
