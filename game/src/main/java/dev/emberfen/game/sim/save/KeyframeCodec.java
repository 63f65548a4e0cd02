package dev.emberfen.game.sim.save;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Kind;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.StateValidator;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import dev.emberfen.game.sim.effect.RespreadLimit;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.ThingStore;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes or reads a sequence of a level's keyframes and commands. Each keyframe stores only its differences from the
 * one before. Everything is stored by name, so it can still be read after the rules have changed.
 */
public final class KeyframeCodec {
    private static final int MAX_IDS = 1 << 24;
    private static final int MAX_COMMANDS = 10_000;
    private static final int MAX_THINGS = 200_000;

    /** Some 200 days, which leaves room to add any duration to it. */
    private static final int MAX_TICK = 1 << 30;

    private static final List<String> REQUIRED_KEYS =
            List.of("tick", "random", "outcome", "signals", "nextId", "gone", "elements");

    /** This key is omitted when its value is the same as in the previous keyframe. */
    private static final String RESPREADS = "respreads";

    private final Level level;
    private final ThingCodec thingCodec;
    private final Migration migration;
    private final ElementWorld elements;
    private final Map<Handle, Kind> kinds = new HashMap<>();
    private @Nullable Keyframe last;

    public KeyframeCodec(Level level) {
        this(level, Migration.NONE);
    }

    /** For reading a file that may be of an older format. */
    public KeyframeCodec(Level level, Migration migration) {
        this.migration = migration;
        this.level = level;
        elements = level.rules().elementWorld(Sight.OPEN);
        thingCodec = new ThingCodec(level);
    }

    public JsonObject write(Keyframe keyframe) {
        JsonArray things = new JsonArray();
        JsonArray gone = new JsonArray();
        for (int id : keyframe.things.changedSince(last == null ? ThingStore.Frozen.empty() : last.things)) {
            Thing thing = keyframe.things.find(id);
            if (thing == null) {
                gone.add(id);
            } else {
                things.add(thingCodec.write(thing));
            }
        }
        JsonObject json = new JsonObject();
        json.addProperty("tick", keyframe.tick);
        json.addProperty("random", Long.toString(keyframe.random));
        json.add("outcome", CoreCodecs.OUTCOME.write(keyframe.outcome));
        json.add("signals", Codecs.INT.list().write(keyframe.signals));
        if (!keyframe.respreads.equals(lastRespreads())) {
            json.add(RESPREADS, CoreCodecs.RESPREAD.list().write(keyframe.respreads));
        }
        json.addProperty("nextId", keyframe.things.nextId());
        json.add("things", things);
        json.add("gone", gone);
        json.addProperty(
                "elements",
                Base64.getEncoder().encodeToString(keyframe.elements.toBytes(last == null ? null : last.elements)));
        last = keyframe;
        return json;
    }

    /**
     * Data that does not fit the level throws some {@link RuntimeException}. Things are streamed one by one, calling
     * {@code onThing} after each, because a large level's would not fit in the heap as one JSON tree.
     */
    public Keyframe readKeyframe(JsonReader in, Runnable onThing) throws IOException {
        JsonObject json = new JsonObject();
        List<Thing> things = List.of();
        List<RespreadLimit.Entry> respreads = lastRespreads();
        in.beginObject();
        while (in.hasNext()) {
            String key = in.nextName();
            if (key.equals("things")) {
                // The tick is written first. It is needed only for a behaviour state that has to be reset.
                int tick = new FieldReader(json).integer("tick");
                things =
                        readEach(in, thing -> thingCodec.read(migration.thing(thing.getAsJsonObject()), tick), onThing);
            } else if (key.equals(RESPREADS)) {
                respreads = validRespreads(readEach(in, CoreCodecs.RESPREAD::read, onThing));
            } else if (REQUIRED_KEYS.contains(key)) {
                json.add(key, JsonParser.parseReader(in));
            } else {
                in.skipValue();
            }
        }
        in.endObject();
        for (String key : REQUIRED_KEYS) {
            if (!json.has(key)) {
                throw new JsonParseException(key + " is missing");
            }
        }
        return keyframe(json, things, respreads);
    }

    private <T> List<T> readEach(JsonReader in, Function<JsonElement, T> reader, Runnable onThing) throws IOException {
        List<T> into = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
            into.add(reader.apply(JsonParser.parseReader(in)));
            if (into.size() > MAX_THINGS) {
                throw new JsonParseException("a keyframe has more than 200,000 things");
            }
            onThing.run();
        }
        in.endArray();
        return into;
    }

    private Keyframe keyframe(JsonObject json, List<Thing> things, List<RespreadLimit.Entry> respreads) {
        int tick = json.get("tick").getAsInt();
        int nextId = json.get("nextId").getAsInt();
        List<Integer> signals = numbers(json, "signals");
        long senders = level.placements().stream()
                .filter(each -> each.wiring().sends().isPresent())
                .count();
        if (tick < 0
                || tick > MAX_TICK
                || tick % Ticks.PER_KEYFRAME != 0
                || nextId < level.placements().size()
                || nextId > MAX_IDS
                || signals.size() != senders) {
            throw new JsonParseException("a keyframe is not of this level");
        }
        StateValidator.beforeRestoring(things, nextId, level.terrain());
        things.forEach(thing -> kinds.put(thing.handle(), thing.type().kind()));
        last = new Keyframe(
                tick,
                Long.parseLong(json.get("random").getAsString()),
                CoreCodecs.OUTCOME.read(migration.outcome(json.get("outcome"))),
                signals,
                respreads,
                (last == null ? ThingStore.Frozen.empty() : last.things).with(numbers(json, "gone"), things, nextId),
                elements.read(
                        Base64.getDecoder().decode(json.get("elements").getAsString()),
                        last == null ? null : last.elements,
                        handle -> requireNonNull(kinds.get(handle))));
        return last;
    }

    private List<RespreadLimit.Entry> lastRespreads() {
        return last == null ? List.of() : last.respreads;
    }

    /** Drops the entries for states that the rules no longer have, and checks the counts. */
    private List<RespreadLimit.Entry> validRespreads(List<RespreadLimit.Entry> read) {
        List<RespreadLimit.Entry> entries = read.stream()
                .filter(entry -> level.rules().table().find(entry.state()).isPresent())
                .toList();
        if (entries.stream().anyMatch(entry -> entry.count() < 0 || entry.count() > RespreadLimit.MAX_RESPREADS)) {
            throw new JsonParseException("a count of relapses is out of range");
        }
        return entries;
    }

    private static List<Integer> numbers(JsonObject json, String key) {
        return json.getAsJsonArray(key).asList().stream()
                .map(JsonElement::getAsInt)
                .toList();
    }

    /** Writes commands run-length encoded: each with the number of times that it was given in a row. */
    public JsonArray write(List<Command> commands) {
        JsonArray runs = new JsonArray();
        int count = 0;
        for (int i = 0; i < commands.size(); i++) {
            count++;
            if (i + 1 == commands.size() || !commands.get(i + 1).equals(commands.get(i))) {
                JsonObject run = CoreCodecs.COMMAND.write(commands.get(i)).getAsJsonObject();
                run.addProperty("times", count);
                runs.add(run);
                count = 0;
            }
        }
        return runs;
    }

    public List<Command> readCommands(JsonArray runs) {
        List<Command> commands = new ArrayList<>();
        for (JsonElement run : runs) {
            int times = run.getAsJsonObject().get("times").getAsInt();
            if (times > MAX_COMMANDS - commands.size()) {
                throw new JsonParseException("there are too many commands between two keyframes");
            }
            commands.addAll(
                    Collections.nCopies(times, CoreCodecs.COMMAND.read(migration.command(run.getAsJsonObject()))));
        }
        return commands;
    }
}
