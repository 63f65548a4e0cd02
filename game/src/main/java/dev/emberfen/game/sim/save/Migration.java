package dev.emberfen.game.sim.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** Converts the parts of an older save or replay to the current format. */
public interface Migration {
    /** For a file that is of the present format already. */
    Migration NONE = new Migration() {};

    /** The format that is written. */
    int FORMAT = 2;

    static Migration from(int format) {
        return format < FORMAT ? new Format1Migration() : NONE;
    }

    default JsonObject thing(JsonObject stored) {
        return stored;
    }

    default JsonObject command(JsonObject stored) {
        return stored;
    }

    default JsonElement outcome(JsonElement stored) {
        return stored;
    }
}
