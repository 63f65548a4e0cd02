package dev.emberfen.game.session.save;

import com.google.gson.JsonObject;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.session.history.RecordingFormat;
import dev.emberfen.game.session.history.VisitCodec;
import java.nio.file.Path;

/**
 * The first line of a save, which can be read without its pack.
 *
 * @param fingerprint the level's fingerprint when the attempt was saved; empty if there is no attempt
 * @param origin the folder or zip file that the pack was last played from; empty if that is not known
 */
record SaveHeader(Achievements earned, String level, String fingerprint, String origin, Visit visit) {
    static final String KIND = "save";

    /** A file that is damaged is an {@link InvalidInputException}. */
    static SaveHeader read(Path file) {
        JsonObject json = RecordingFormat.header(file, KIND);
        return new SaveHeader(
                Achievements.read(json, file),
                RecordingFormat.text(json, "level", file, KIND),
                RecordingFormat.text(json, "fingerprint", file, KIND),
                json.has("origin") ? RecordingFormat.text(json, "origin", file, KIND) : "",
                VisitCodec.read(json, file, KIND));
    }

    JsonObject toJson() {
        JsonObject json = new JsonObject();
        earned.writeTo(json);
        json.addProperty("level", level);
        json.addProperty("fingerprint", fingerprint);
        if (!origin.isEmpty()) {
            json.addProperty("origin", origin);
        }
        VisitCodec.write(visit, json);
        return json;
    }
}
