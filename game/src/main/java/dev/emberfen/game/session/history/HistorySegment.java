package dev.emberfen.game.session.history;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.StateValidator;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.state.Command;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A piece of recorded play: a keyframe, the commands that followed it, and a digest of the state after each. */
public final class HistorySegment {
    private static final int BYTES_PER_TICK = 8;
    private static final int BYTES_PER_COMMAND = 80;

    private final Keyframe start;
    private final List<Command> commands;
    private final int[] digests;

    /** The last command has no digest if its tick never ended. */
    HistorySegment(Keyframe start, List<Command> commands, int[] digests) {
        this.start = start;
        this.commands = List.copyOf(commands);
        this.digests = digests;
    }

    public Keyframe start() {
        return start;
    }

    public List<Command> commands() {
        return commands;
    }

    public int endTick() {
        return start.tick() + commands.size();
    }

    /** The digest of the state at a tick after the segment's start. */
    public OptionalInt digestAt(int tick) {
        int index = tick - start.tick() - 1;
        return index < digests.length ? OptionalInt.of(digests[index]) : OptionalInt.empty();
    }

    /** The part of it up to a tick. */
    HistorySegment upTo(int tick) {
        int length = tick - start.tick();
        return new HistorySegment(
                start, commands.subList(0, length), Arrays.copyOf(digests, Math.min(length, digests.length)));
    }

    /** The part of it from a later keyframe onward. */
    HistorySegment from(Keyframe later) {
        int skipped = later.tick() - start.tick();
        return new HistorySegment(
                later,
                commands.subList(skipped, commands.size()),
                Arrays.copyOfRange(digests, skipped, digests.length));
    }

    /** Throws if it does not fit that world's level and rules. */
    void validateIn(Simulation trial) {
        trial.restore(start);
        StateValidator.afterRestoring(trial);
        trial.step(Command.STAND);
    }

    IntStream digests() {
        return Arrays.stream(digests);
    }

    /** An upper estimate of its memory, leaving out what it shares with an earlier segment. */
    long bytesAfter(HistorySegment earlier) {
        return start.bytesBeyond(earlier.start) + bytesOfCommands();
    }

    /** An upper estimate of its memory when it shares nothing. */
    long bytes() {
        return start.bytes() + bytesOfCommands();
    }

    private long bytesOfCommands() {
        long distinct = IntStream.range(0, commands.size())
                .filter(i -> i == 0 || !commands.get(i).equals(commands.get(i - 1)))
                .count();
        return (long) commands.size() * BYTES_PER_TICK + distinct * BYTES_PER_COMMAND;
    }

    JsonObject write(KeyframeCodec codec) {
        ByteBuffer packed = ByteBuffer.allocate(digests.length * Integer.BYTES);
        packed.asIntBuffer().put(digests);
        JsonObject json = new JsonObject();
        json.add("keyframe", codec.write(start));
        json.add("commands", codec.write(commands));
        json.addProperty("digests", Base64.getEncoder().encodeToString(packed.array()));
        return json;
    }

    /** {@code onThing} is called as each thing of the keyframe is read, once its JSON has been discarded. */
    static HistorySegment read(JsonReader in, KeyframeCodec codec, Runnable onThing) throws IOException {
        JsonObject json = new JsonObject();
        Keyframe start = null;
        in.beginObject();
        while (in.hasNext()) {
            String key = in.nextName();
            if (key.equals("keyframe") && start == null) {
                start = codec.readKeyframe(in, onThing);
            } else {
                json.add(key, JsonParser.parseReader(in));
            }
        }
        in.endObject();
        if (start == null || !json.has("digests") || !json.has("commands")) {
            throw new JsonParseException("a line needs a keyframe, commands and digests");
        }
        byte[] packed = Base64.getDecoder().decode(json.get("digests").getAsString());
        List<Command> commands = codec.readCommands(json.getAsJsonArray("commands"));
        int[] digests = new int[Math.min(commands.size(), packed.length / Integer.BYTES)];
        ByteBuffer.wrap(packed).asIntBuffer().get(digests);
        return new HistorySegment(start, commands, digests);
    }
}
