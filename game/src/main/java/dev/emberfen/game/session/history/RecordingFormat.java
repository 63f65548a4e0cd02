package dev.emberfen.game.session.history;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.save.Migration;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The file format of saves and replays: lines of JSON in gzip, whose checksum shows any damage. The first line has the
 * {@code kind} and {@code format}, and each of the others is a history segment.
 */
public final class RecordingFormat {

    public static final String NEWER = "newer-format";

    /** In bytes. Well above what a {@link History} keeps, by the same estimate. */
    private static final long MAX_HISTORY_BYTES = 100_000_000;

    private interface Reading<T> {
        T from(JsonReader json, JsonSizeLimit sizeLimit) throws IOException;
    }

    private RecordingFormat() {}

    public static byte[] write(String kind, JsonObject details, Level level, List<HistorySegment> segments) {

        KeyframeCodec codec = new KeyframeCodec(level);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes), StandardCharsets.UTF_8)) {
            out.write(firstLine(kind, Migration.FORMAT, details));
            for (HistorySegment segment : segments) {
                out.write(segment.write(codec) + "\n");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String firstLine(String kind, int format, JsonObject details) {
        JsonObject header = new JsonObject();
        header.addProperty("kind", kind);
        header.addProperty("format", format);
        details.entrySet().forEach(entry -> header.add(entry.getKey(), entry.getValue()));
        return header + "\n";
    }

    /** A whole file's bytes, with another first line. */
    public static byte[] withHeader(byte[] file, String kind, JsonObject details) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(
                        new GZIPInputStream(new ByteArrayInputStream(file)), StandardCharsets.UTF_8));
                Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes), StandardCharsets.UTF_8)) {
            // The other lines are not touched, so the format stays theirs.
            int format = JsonParser.parseString(in.readLine())
                    .getAsJsonObject()
                    .get("format")
                    .getAsInt();
            out.write(firstLine(kind, format, details));
            in.transferTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The level that a file's first line names. It is quick, as the rest is not checked. */
    public static String levelOf(Path file, String kind) {
        return read(file, kind, (json, sizeLimit) -> text(knownHeader(json, file, kind), "level", file, kind));
    }

    /** The first line of a file, after checking that the file is intact, of this kind and in a known format. */
    public static JsonObject header(Path file, String kind) {
        return read(file, kind, (json, sizeLimit) -> {
            JsonObject header = knownHeader(json, file, kind);
            // The checksum is at the end.
            do {
                sizeLimit.startPiece();
            } while (sizeLimit.skip(1 << 16) > 0);
            return header;
        });
    }

    private static JsonObject knownHeader(JsonReader json, Path file, String kind) {
        if (!(JsonParser.parseReader(json) instanceof JsonObject header)
                || !text(header, "format", file, kind).matches("\\d{1,9}")) {
            throw damaged(file, kind);
        }
        if (header.get("format").getAsInt() > Migration.FORMAT) {
            throw new InvalidInputException(
                    NEWER,
                    new Place(file.toString(), 0),
                    "this " + kind + " is of format " + header.get("format") + ", and needs a newer Emberfen");
        }
        if (!text(header, "kind", file, kind).equals(kind)) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "this is not a " + kind);
        }
        return header;
    }

    /**
     * Reads the segments. Each is tried in a simulation, so that one which does not fit the level is an error here and
     * not a crash later.
     */
    public static List<HistorySegment> readSegments(Path file, String kind, Level level) {
        Simulation trial = new Simulation(level);
        return read(file, kind, (json, sizeLimit) -> {
            KeyframeCodec codec = new KeyframeCodec(
                    level,
                    Migration.from(knownHeader(json, file, kind).get("format").getAsInt()));
            List<HistorySegment> segments = new ArrayList<>();
            long historyBytes = 0;
            for (sizeLimit.startPiece(); json.peek() != JsonToken.END_DOCUMENT; sizeLimit.startPiece()) {
                Place place = new Place(file.toString(), segments.size() + 2);
                try {
                    HistorySegment segment = HistorySegment.read(json, codec, sizeLimit::startPiece);
                    historyBytes += segments.isEmpty()
                            ? segment.bytes()
                            : segment.bytesAfter(segments.get(segments.size() - 1));
                    if (historyBytes > MAX_HISTORY_BYTES) {
                        throw new JsonSizeLimit.Overrun();
                    }
                    segment.validateIn(trial);
                    segments.add(segment);
                } catch (JsonSizeLimit.Overrun e) {
                    throw tooLarge(place, kind);
                } catch (IOException | RuntimeException e) {
                    String why = e instanceof JsonParseException && e.getCause() == null ? ": " + e.getMessage() : "";
                    throw new InvalidInputException(
                            "bad-file", place, "this " + kind + " does not fit its level under these rules" + why);
                }
            }
            return segments;
        });
    }

    private static <T> T read(Path file, String kind, Reading<T> reading) {
        Place place = new Place(file.toString(), 0);
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    "missing-file",
                    place,
                    Files.exists(file) ? "this is a folder, where a file is needed" : "no such file");
        }
        try (InputStream raw = Files.newInputStream(file);
                JsonSizeLimit sizeLimit =
                        new JsonSizeLimit(new InputStreamReader(new GZIPInputStream(raw), StandardCharsets.UTF_8))) {
            JsonReader json = new JsonReader(sizeLimit);
            // No other mode allows one value after another.
            json.setStrictness(Strictness.LENIENT);
            return reading.from(json, sizeLimit);
        } catch (JsonSizeLimit.Overrun e) {
            throw tooLarge(place, kind);
        } catch (IOException | JsonParseException e) {
            throw damaged(file, kind);
        }
    }

    private static InvalidInputException tooLarge(Place place, String kind) {
        return new InvalidInputException(
                "too-large", place, "this " + kind + " unpacks to more than the game can have written");
    }

    public static InvalidInputException damaged(Path file, String kind) {
        return new InvalidInputException(
                "bad-file",
                new Place(file.toString(), 0),
                Files.isReadable(file) ? "this file is damaged, or is not a " + kind : "no permission to read it");
    }

    /** A text field of a header. */
    public static String text(JsonObject header, String key, Path file, String kind) {
        if (!(header.get(key) instanceof JsonPrimitive value)) {
            throw damaged(file, kind);
        }
        return value.getAsString();
    }
}
