package dev.emberfen.game.session.save;

import com.google.gson.JsonObject;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Cutscene;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.session.history.RecordingFormat;
import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import java.nio.file.Path;
import java.util.List;

/**
 * Something that a player has earned in a level, other than a win. A kind from a later version is kept, though it means nothing here.
 *
 * @param name which one, where a level has several of the kind
 */
public record Mark(String kind, String level, String name) {
    private static final String OPEN = "open";
    private static final String KEPT = "kept";
    private static final String REACHED = "reached";

    static final Codec<Mark> CODEC = Codec.ofFields(
            (mark, out) -> out.put("kind", Codecs.STRING, mark.kind)
                    .put("level", Codecs.STRING, mark.level)
                    .put("name", Codecs.STRING, mark.name),
            in -> new Mark(in.text("kind"), in.text("level"), in.text("name")));

    /** The level has been open, and so stays open whatever is put before it. */
    public static Mark open(Level level) {
        return new Mark(OPEN, level.id(), "");
    }

    public static Mark wisp(Level level) {
        return new Mark("wisp", level.id(), "");
    }

    /** The level has been won in the way of one of its scripts. */
    public static Mark way(Level level, Script script) {
        return new Mark("way", level.id(), script.name());
    }

    /** The hero has been in a region. */
    public static Mark reached(Level region) {
        return new Mark(REACHED, region.id(), "");
    }

    /** The hero has been near the arch of a level. */
    public static Mark arch(Level level) {
        return new Mark("arch", level.id(), "");
    }

    /** Its id is the pack's and not a region's, so that a designer can move the thing. */
    public static Mark kept(String id) {
        return new Mark(KEPT, "", id);
    }

    public boolean isKept() {
        return kind.equals(KEPT);
    }

    public static Mark scene(Cutscene scene) {
        return new Mark("scene", "", Names.key(scene.name().name()));
    }

    /** Whether it says what is open, as the first saves did not. */
    public boolean isOpening() {
        return kind.equals(OPEN) || kind.equals(REACHED);
    }

    static List<Mark> read(JsonObject header, Path file) {
        try {
            return new FieldReader(header).list("marks", CODEC);
        } catch (RuntimeException e) {
            throw RecordingFormat.damaged(file, "save");
        }
    }
}
