package dev.emberfen.game.session;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.StateJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The shape of a save and of a replay: lines of JSON in gzip, whose checksum shows any damage. The first line has the
 * {@code kind} and {@code format}, and each of the others a stretch.
 */
final class Reel {
    static final int FORMAT = 1;
    static final String NEWER = "newer-format";

    private static final int LONGEST_LINE = 48_000_000;
    private static final long LONGEST = 1_000_000_000;

    private Reel() {}

    static byte[] write(String kind, JsonObject details, Level level, List<Stretch> stretches) {
        JsonObject header = new JsonObject();
        header.addProperty("kind", kind);
        header.addProperty("format", FORMAT);
        details.entrySet().forEach(entry -> header.add(entry.getKey(), entry.getValue()));
        StateJson codec = new StateJson(level);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes), StandardCharsets.UTF_8)) {
            out.write(header + "\n");
            for (Stretch stretch : stretches) {
                out.write(stretch.write(codec) + "\n");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The first line of a file that is whole, and of this kind and a known format. */
    static JsonObject header(Path file, String kind) {
        List<JsonObject> first = new ArrayList<>();
        lines(file, kind, (number, line) -> {
            if (number == 1) {
                JsonObject header = JsonParser.parseString(line).getAsJsonObject();
                if (header.get("format").getAsInt() > FORMAT) {
                    throw new InvalidInputException(
                            NEWER,
                            new Place(file.toString(), 0),
                            "this " + kind + " is of format " + header.get("format") + ", and needs a newer Emberfen");
                }
                if (!header.get("kind").getAsString().equals(kind)) {
                    throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "this is not a " + kind);
                }
                first.add(header);
            }
        });
        return first.stream().findFirst().orElseThrow(() -> damaged(file, kind));
    }

    /** Each is tried in a simulation, so that one which does not fit the level is a fault here and not a crash later. */
    static List<Stretch> stretches(Path file, String kind, Level level) {
        StateJson codec = new StateJson(level);
        Simulation trial = new Simulation(level);
        List<Stretch> stretches = new ArrayList<>();
        lines(file, kind, (number, line) -> {
            try {
                if (number > 1) {
                    Stretch stretch = Stretch.read(JsonParser.parseString(line).getAsJsonObject(), codec);
                    stretch.tryIn(trial);
                    stretches.add(stretch);
                }
            } catch (RuntimeException e) {
                String why = e instanceof JsonParseException && e.getCause() == null ? ": " + e.getMessage() : "";
                throw new InvalidInputException(
                        "bad-file",
                        new Place(file.toString(), number),
                        "this " + kind + " does not fit its level under these rules" + why);
            }
        });
        return stretches;
    }

    private static void lines(Path file, String kind, BiConsumer<Integer, String> reader) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    "missing-file",
                    new Place(file.toString(), 0),
                    Files.exists(file) ? "this is a folder, where a file is needed" : "no such file");
        }
        try (InputStream raw = Files.newInputStream(file);
                Reader in = new InputStreamReader(new GZIPInputStream(raw), StandardCharsets.UTF_8)) {
            StringBuilder line = new StringBuilder();
            char[] buffer = new char[8192];
            int number = 0;
            long total = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                total += count;
                if (line.length() > LONGEST_LINE || total > LONGEST) {
                    throw new InvalidInputException(
                            "too-large",
                            new Place(file.toString(), 0),
                            "this " + kind + " unpacks to more than the game can have written");
                }
                for (int i = 0; i < count; i++) {
                    if (buffer[i] == '\n') {
                        reader.accept(++number, line.toString());
                        line.setLength(0);
                    } else {
                        line.append(buffer[i]);
                    }
                }
            }
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw damaged(file, kind);
        }
    }

    static InvalidInputException damaged(Path file, String kind) {
        return new InvalidInputException(
                "bad-file",
                new Place(file.toString(), 0),
                Files.isReadable(file) ? "this file is damaged, or is not a " + kind : "no permission to read it");
    }

    /** One of a header's texts. */
    static String text(JsonObject header, String key, Path file, String kind) {
        if (!(header.get(key) instanceof JsonPrimitive value)) {
            throw damaged(file, kind);
        }
        return value.getAsString();
    }
}
