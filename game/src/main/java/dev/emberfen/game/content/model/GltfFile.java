package dev.emberfen.game.content.model;

import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The bytes of a {@code .glb} or {@code .gltf} file, and the files in its pack that it refers to. */
public final class GltfFile {
    public static final Pattern NAME = Pattern.compile("(?is).*\\.(glb|gltf)");
    /** What a model may refer to. */
    public static final Pattern COMPANION = Pattern.compile("(?is).*\\.(png|jpe?g|bin)");

    public static final int MAX_BYTES = 32 << 20;

    private static final int MAGIC = 0x46546c67;
    private static final int BINARY_CHUNK = 0x004e4942;
    private static final int MAX_VALUES = 600_000;
    private static final String CUT_SHORT = "the file is cut short or damaged; export it again";

    private final Path file;
    private final Path pack;
    private final String text;
    private final ByteBuffer binary;

    private GltfFile(Path file, Path pack, String text, ByteBuffer binary) {
        this.file = file;
        this.pack = pack;
        this.text = text.replaceFirst("^\ufeff", "");
        this.binary = binary;
    }

    static GltfFile read(Path file, Path pack) throws IOException {
        byte[] bytes = bytesOf(file, "the file");
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < 20 || all.getInt(0) != MAGIC) {
            String text = new String(bytes, StandardCharsets.UTF_8);
            require(text.matches("(?s)\ufeff?\\s*\\{.*"), "this is not a glTF file; export it as glTF 2.0");
            return new GltfFile(file, pack, text, ByteBuffer.allocate(0));
        }
        require(all.getInt(4) == 2, "this is an old version of glTF; export it as glTF 2.0");
        require(all.getInt(8) >= 20 && all.getInt(8) <= bytes.length, CUT_SHORT);
        all.limit(all.getInt(8)).position(12);
        String text = StandardCharsets.UTF_8.decode(chunk(all)).toString();
        // A chunk of any other type is some tool's own.
        while (all.remaining() >= 8) {
            boolean isBinary = all.getInt(all.position() + 4) == BINARY_CHUNK;
            ByteBuffer chunk = chunk(all);
            if (isBinary) {
                return new GltfFile(file, pack, text, chunk);
            }
        }
        return new GltfFile(file, pack, text, ByteBuffer.allocate(0));
    }

    private static ByteBuffer chunk(ByteBuffer all) throws IOException {
        int length = all.getInt();
        require(length >= 0 && length <= all.remaining() - 4, CUT_SHORT);
        ByteBuffer chunk = all.slice(all.position() + 4, length).order(ByteOrder.LITTLE_ENDIAN);
        all.position(all.position() + 4 + length);
        return chunk;
    }

    static byte[] bytesOf(Path file, String called) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            require(
                    bytes.length <= MAX_BYTES,
                    called + " is larger than the limit of 32 MB; use smaller textures, or export less");
            return bytes;
        }
    }

    /** The files that a model refers to, as far as it can be read. They need not exist. */
    public static List<Path> companionsOf(Path model, Path pack) {
        List<Path> companions = new ArrayList<>();
        try {
            GltfFile file = read(model, pack);
            for (String uri : file.outline().fileUris()) {
                companions.add(file.locate(uri));
            }
        } catch (IOException | RuntimeException reportedWhenItIsRead) {
            return companions;
        }
        return companions;
    }

    String text() {
        return text;
    }

    ByteBuffer binary() {
        return binary;
    }

    /** The values are counted first, as a tree of them takes a hundred times the room of their text. */
    GltfOutline outline() throws IOException {
        try (JsonReader reader = new JsonReader(new StringReader(text))) {
            for (int values = 0; reader.peek() != JsonToken.END_DOCUMENT; ) {
                values += step(reader);
                require(
                        values <= MAX_VALUES,
                        "its description has more than the limit of 600,000 values; export only the one model, and fewer clips");
            }
        } catch (EOFException | MalformedJsonException e) {
            throw new IOException(CUT_SHORT, e);
        }
        return new GltfOutline(JsonParser.parseString(text).getAsJsonObject());
    }

    /** Returns how many values it has passed. */
    private static int step(JsonReader reader) throws IOException {
        JsonToken token = reader.peek();
        switch (token) {
            case BEGIN_ARRAY -> reader.beginArray();
            case BEGIN_OBJECT -> reader.beginObject();
            case END_ARRAY -> reader.endArray();
            case END_OBJECT -> reader.endObject();
            default -> reader.skipValue();
        }
        return token == JsonToken.NAME || token == JsonToken.END_ARRAY || token == JsonToken.END_OBJECT ? 0 : 1;
    }

    private Path locate(String uri) throws IOException {
        String outside =
                "it refers to \"" + uri + "\", outside the pack; put that beside the model, and export it again";
        String name = URLDecoder.decode(
                        uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8)
                .replace('\\', '/');
        require(!name.startsWith("/") && !name.contains(":"), outside);
        try {
            Path found = file.toAbsolutePath().resolveSibling(name).normalize();
            require(found.startsWith(pack.toAbsolutePath().normalize()), outside);
            require(
                    COMPANION.matcher(name).matches(),
                    "it refers to \"" + name
                            + "\"; a model may use only .png, .jpg and .bin files, so convert it and export again");
            return found;
        } catch (InvalidPathException e) {
            throw new IOException(outside, e);
        }
    }

    /** The file that a relative URI names, which is there and within the pack. */
    Path companion(String uri) throws IOException {
        Path found = locate(uri);
        require(
                Files.isRegularFile(found),
                "it needs \"" + uri
                        + "\", which is not there; copy that from where the model came from, in the same letter case");
        require(
                found.toRealPath().startsWith(pack.toRealPath()),
                "\"" + uri + "\" is a link to a place outside the pack; put a copy there instead");
        return found;
    }

    static void require(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(otherwise);
        }
    }
}
