package dev.emberfen.game.sim.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Upgrades format 1 saves, whose keys were the names of Java records and enums. It is the only place that knows those
 * names, and it works on JSON alone, so later changes to the code cannot affect it.
 */
final class Format1Migration implements Migration {
    /**
     * Format 1 had one state for all machines. It is copied under each of these keys, and the reader picks the thing's
     * own.
     */
    private static final List<String> MACHINES = List.of("plate", "gauge", "gate", "lift", "spout", "launch", "grow");

    @Override
    public JsonObject thing(JsonObject thing) {
        change(thing, "handle", handle -> toArray(handle, "slot", "generation"));
        change(thing, "motion", Format1Migration::motion);
        change(thing, "health", health -> rename(health.getAsJsonObject(), "aches", "damage"));
        change(thing, "mind", Format1Migration::states);
        return rename(thing, "mind", "states");
    }

    @Override
    public JsonObject command(JsonObject command) {
        return rename(change(command, "deed", Format1Migration::kebabCase), "deed", "action");
    }

    @Override
    public JsonElement outcome(JsonElement outcome) {
        return kebabCase(outcome);
    }

    private static JsonElement motion(JsonElement stored) {
        JsonObject motion = withKind(stored);
        change(motion, "rotation", Format1Migration::rotation);
        change(motion, "endRotation", Format1Migration::rotation);
        change(motion, "drive", drive -> change(withKind(drive), "way", Format1Migration::kebabCase));
        return rename(motion, "drive", "cause");
    }

    private static JsonElement states(JsonElement stored) {
        JsonObject state = stored.getAsJsonObject();
        JsonObject states = new JsonObject();
        String recordName = state.remove("is").getAsString();
        switch (recordName) {
            case "None" -> {}
            case "Hero" ->
                states.add("hero", rename(change(state, "act", Format1Migration::kebabCase), "act", "activity"));
            case "Grazer" ->
                states.add(
                        "graze",
                        change(
                                change(withPath(state), "mood", Format1Migration::kebabCase),
                                "home",
                                Format1Migration::tile));
            case "Hunter" -> states.add("hunt", hunter(state));
            case "Machine" -> MACHINES.forEach(machine -> states.add(machine, state));
            case "Prop" -> states.add("prop", state);
            case "Round" ->
                states.add(
                        "weather",
                        change(
                                state,
                                "gust",
                                gust -> change(gust.getAsJsonObject(), "way", Format1Migration::kebabCase)));
            default -> throw new JsonParseException("unknown name \"" + recordName + "\"");
        }
        return states;
    }

    private static JsonObject hunter(JsonObject state) {
        JsonObject post = state.remove("post").getAsJsonObject();
        state.add("post", tile(post.get("tile")));
        Optional.ofNullable(post.get("facing")).ifPresent(facing -> state.add("postFacing", facing));
        rename(rename(state, "quarry", "target"), "harmless", "harmlessUntil");
        return change(withPath(state), "stance", Format1Migration::kebabCase);
    }

    private static JsonObject withPath(JsonObject state) {
        return change(state, "path", path -> {
            JsonArray tiles = new JsonArray();
            path.getAsJsonArray().forEach(tile -> tiles.add(tile(tile)));
            return tiles;
        });
    }

    private static JsonObject withKind(JsonElement stored) {
        return rename(change(stored.getAsJsonObject(), "is", Format1Migration::kebabCase), "is", "kind");
    }

    private static JsonElement tile(JsonElement tile) {
        return toArray(tile, "x", "y");
    }

    private static JsonElement rotation(JsonElement rotation) {
        return toArray(rotation, "x", "y", "z", "w");
    }

    /** {@code WINDING_UP} becomes {@code winding-up}. */
    private static JsonElement kebabCase(JsonElement constant) {
        return new JsonPrimitive(constant.getAsString().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Turns a record into an array. Format 1 omitted zeros, so a missing key is 0. */
    private static JsonArray toArray(JsonElement record, String... keys) {
        JsonArray array = new JsonArray();
        Stream.of(keys)
                .forEach(key -> array.add(record.getAsJsonObject().asMap().getOrDefault(key, new JsonPrimitive(0))));
        return array;
    }

    private static JsonObject change(JsonObject object, String key, UnaryOperator<JsonElement> conversion) {
        if (object.has(key)) {
            object.add(key, conversion.apply(object.get(key)));
        }
        return object;
    }

    private static JsonObject rename(JsonObject object, String from, String to) {
        if (object.has(from)) {
            object.add(to, object.remove(from));
        }
        return object;
    }
}
