package dev.emberfen.game.workshop.files;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.emberfen.game.content.pack.PackId;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A level's unsaved text, with what is needed to identify the level.
 *
 * @param pack the id of the level's pack; empty for a level in no pack
 * @param path where the level's file was
 * @param base the fingerprint of the saved text that it was made from
 */
record Draft(Optional<PackId> pack, String path, String base, String text) {
    private static final String FORMAT_1 = "# Emberfen draft, format 1, of ";
    private static final String FORMAT_2 = "# Emberfen draft, format 2, of ";

    /** Reads format 1, which stores nothing about its level: only the draft's file name identified it. */
    static Draft ofFormat1(String stored, Optional<PackId> pack, Path level) {
        int end = stored.indexOf('\n');
        return stored.startsWith(FORMAT_1) && end > 0
                ? new Draft(
                        pack,
                        level.toString(),
                        stored.substring(FORMAT_1.length(), end).strip(),
                        stored.substring(end + 1))
                : new Draft(pack, level.toString(), "", stored);
    }

    /** Empty if it is of another format, or its first line is damaged. */
    static Optional<Draft> parse(String stored) {
        int end = stored.indexOf('\n');
        if (!stored.startsWith(FORMAT_2) || end < 0) {
            return Optional.empty();
        }
        try {
            JsonObject json = JsonParser.parseString(stored.substring(FORMAT_2.length(), end))
                    .getAsJsonObject();
            return Optional.of(new Draft(
                    Optional.ofNullable(json.get("pack"))
                            .map(key -> new PackId(
                                    key.getAsString(), json.get("declared").getAsBoolean())),
                    json.get("path").getAsString(),
                    json.get("base").getAsString(),
                    stored.substring(end + 1)));
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }

    byte[] toBytes() {
        JsonObject json = new JsonObject();
        pack.ifPresent(id -> {
            json.addProperty("pack", id.key());
            json.addProperty("declared", id.declared());
        });
        json.addProperty("path", path);
        json.addProperty("base", base);
        return (FORMAT_2 + json + "\n" + text).getBytes(StandardCharsets.UTF_8);
    }

    /** The level's id. The path may be another system's, so it is not parsed as one. */
    String levelId() {
        return path.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?i)\\.ya?ml$", "");
    }
}
