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
 * Reads format 1, whose keys were the names of Java records and enums. It is the only place that knows those names, and it works on
 * JSON alone, so no later change to the code can touch it.
 */
final class Format1Migration implements Migration {
    /** Every machine had the same state. The reader takes the one that the thing has now. */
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
        return rename(change(command, "deed", Format1Migration::word), "deed", "action");
    }

    @Override
    public JsonElement outcome(JsonElement outcome) {
        return word(outcome);
    }

    private static JsonElement motion(JsonElement stored) {
        JsonObject motion = withKind(stored);
        change(motion, "rotation", Format1Migration::rotation);
        change(motion, "endRotation", Format1Migration::rotation);
        change(motion, "drive", drive -> change(withKind(drive), "way", Format1Migration::word));
        return rename(motion, "drive", "cause");
    }

    private static JsonElement states(JsonElement stored) {
        JsonObject mind = stored.getAsJsonObject();
        JsonObject states = new JsonObject();
        String sort = mind.remove("is").getAsString();
        switch (sort) {
            case "None" -> {}
            case "Hero" -> states.add("hero", rename(change(mind, "act", Format1Migration::word), "act", "activity"));
            case "Grazer" ->
                states.add(
                        "graze",
                        change(change(withPath(mind), "mood", Format1Migration::word), "home", Format1Migration::tile));
            case "Hunter" -> states.add("hunt", hunter(mind));
            case "Machine" -> MACHINES.forEach(machine -> states.add(machine, mind));
            case "Prop" -> states.add("prop", mind);
            case "Round" ->
                states.add(
                        "weather",
                        change(mind, "gust", gust -> change(gust.getAsJsonObject(), "way", Format1Migration::word)));
            default -> throw new JsonParseException("nothing is called \"" + sort + "\"");
        }
        return states;
    }

    private static JsonObject hunter(JsonObject mind) {
        JsonObject post = mind.remove("post").getAsJsonObject();
        mind.add("post", tile(post.get("tile")));
        Optional.ofNullable(post.get("facing")).ifPresent(facing -> mind.add("postFacing", facing));
        rename(rename(mind, "quarry", "target"), "harmless", "harmlessUntil");
        return change(withPath(mind), "stance", Format1Migration::word);
    }

    private static JsonObject withPath(JsonObject mind) {
        return change(mind, "path", path -> {
            JsonArray tiles = new JsonArray();
            path.getAsJsonArray().forEach(tile -> tiles.add(tile(tile)));
            return tiles;
        });
    }

    private static JsonObject withKind(JsonElement stored) {
        return rename(change(stored.getAsJsonObject(), "is", Format1Migration::word), "is", "kind");
    }

    private static JsonElement tile(JsonElement tile) {
        return toArray(tile, "x", "y");
    }

    private static JsonElement rotation(JsonElement turn) {
        return toArray(turn, "x", "y", "z", "w");
    }

    /** {@code WINDING_UP} becomes {@code winding-up}. */
    private static JsonElement word(JsonElement constant) {
        return new JsonPrimitive(constant.getAsString().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** A zero was left out. */
    private static JsonArray toArray(JsonElement record, String... keys) {
        JsonArray array = new JsonArray();
        Stream.of(keys)
                .forEach(key -> array.add(record.getAsJsonObject().asMap().getOrDefault(key, new JsonPrimitive(0))));
        return array;
    }

    private static JsonObject change(JsonObject object, String key, UnaryOperator<JsonElement> how) {
        if (object.has(key)) {
            object.add(key, how.apply(object.get(key)));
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
