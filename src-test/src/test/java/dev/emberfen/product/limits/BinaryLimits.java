package dev.emberfen.product.limits;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.product.fuzz.ContainerFormats;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Lists the size limits of files that are not plain text, for {@link LimitsTest}. Most can unpack to far more than
 * their size.
 */
final class BinaryLimits {
    private static final String TOO_FINE = "a.glb: error: it is too detailed";
    private static final String OVERRUN = "unpacks to more than the game can have written";
    private static final int MB = 1 << 20;

    private BinaryLimits() {}

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    /** A model whose first node has, for each material, a strip of so many triangles with this picture. */
    private record Glb(int triangles, int materials, int nodes, int pictureSide, int notes, int padding) {

        byte[] toBytes() throws IOException {
            byte[] picture = ContainerFormats.png(ContainerFormats.pngChunks(pictureSide, pictureSide, 8, 0, 1));
            int corners = triangles + 2;
            ByteBuffer data =
                    ByteBuffer.allocate(12 * corners + picture.length + padding).order(ByteOrder.LITTLE_ENDIAN);
            IntStream.range(0, corners)
                    .forEach(at -> data.putFloat(at * 0.5f).putFloat(at % 2).putFloat(0));
            String json = """
                    {"asset": {"version": "2.0", "extras": [0%s]}, "nodes": [{"mesh": 0}%s], "meshes": [{"primitives": [%s]}],
                     "materials": [%s], "textures": [%s], "images": [%s],
                     "accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"}],
                     "bufferViews": [{"buffer": 0, "byteLength": %d}, {"buffer": 0, "byteOffset": %d, "byteLength": %d}],
                     "buffers": [{"byteLength": %d}]}""".formatted(
                    ",0".repeat(notes),
                    ", {}".repeat(nodes - 1),
                    Limit.numbered(materials, ", {\"attributes\": {\"POSITION\": 0}, \"mode\": 5, \"material\": #}")
                            .substring(1),
                    Limit.numbered(
                                    materials,
                                    ", {\"doubleSided\": true, \"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": #}}}")
                            .substring(1),
                    Limit.numbered(materials, ", {\"source\": #}").substring(1),
                    ", {\"bufferView\": 1, \"mimeType\": \"image/png\"}"
                            .repeat(materials)
                            .substring(1),
                    corners,
                    12 * corners,
                    12 * corners,
                    picture.length,
                    data.capacity());
            return ContainerFormats.glb(bytes(json), data.put(picture).array());
        }
    }

    private static Limit.Maker glb(IntFunction<Glb> model) {
        return (folder, size) -> {
            Files.write(
                    Files.createDirectory(TextLimits.pack(folder).resolve("models"))
                            .resolve("a.glb"),
                    model.apply(size).toBytes());
            return List.of("check", folder);
        };
    }

    private static Limit.Maker copies(IntFunction<Glb> model) {
        return (folder, count) -> {
            Path models = Files.createDirectory(TextLimits.pack(folder).resolve("models"));
            for (int copy = 0; copy < count; copy++) {
                Files.write(models.resolve(copy + ".glb"), model.apply(copy).toBytes());
            }
            return List.of("check", folder);
        };
    }

    static List<Limit> models() {
        String memory = "the pack's models take more than 96 MB";
        return List.of(
                Limit.between(
                        "bytes of a .glb",
                        32 * MB - 2000,
                        32 * MB,
                        "larger than the limit of 32 MB",
                        glb(size -> new Glb(1, 1, 1, 1, 0, size))),
                Limit.between(
                        "values in its JSON",
                        599_900,
                        600_000,
                        "more than the limit of 600,000 values",
                        glb(size -> new Glb(1, 1, 1, 1, size, 0))),
                Limit.of("triangles of a .glb", 50_000, TOO_FINE, glb(size -> new Glb(size, 1, 1, 1, 0, 0))),
                Limit.of("textures", 16, TOO_FINE, glb(size -> new Glb(1, size, 1, 1024, 0, 0))),
                Limit.of("nodes", 1000, TOO_FINE, glb(size -> new Glb(1, 1, size, 1, 0, 0))),
                Limit.of(
                        "pixels across a texture",
                        8192,
                        "more than 8192 pixels across",
                        glb(size -> new Glb(1, 1, 1, size, 0, 0))),
                Limit.between("a pack's triangles", 15, 16, memory, copies(copy -> new Glb(50_000, 1, 1, 1, 0, 0))),
                Limit.between(
                        "a pack's textures", 24, 25, memory, copies(copy -> new Glb(1, 1, 1, 1024 - copy, 0, 0))));
    }

    /** A pack with more entries, each of so many zeros. */
    private static List<Object> zip(Path folder, Stream<String> names, int zeros) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        TextLimits.PACK.forEach((name, text) -> files.put(name, bytes(text)));
        byte[] contents = new byte[zeros];
        names.forEach(name -> files.put(name, contents));
        return List.of("check", Files.write(folder.resolve("p.zip"), ContainerFormats.zip(files)));
    }

    private static Stream<String> names(int count, String name) {
        return Limit.numbered(count, name + "\n").lines();
    }

    /** Changes a number so far into the last record that starts with a signature. */
    private static List<Object> patched(List<Object> command, String signature, int offset, int number)
            throws IOException {
        Path zip = (Path) command.get(1);
        byte[] file = Files.readAllBytes(zip);
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(new String(file, ISO_8859_1).lastIndexOf(signature) + offset, number);
        Files.write(zip, file);
        return command;
    }

    static List<Limit> zips() {
        Stream<Limit> escapes = Stream.of("../out.csv", "levels/../../out.csv", "..\\out.csv", "/out.csv", "C:out.csv")
                .map(name -> Limit.never(
                        "the path " + name,
                        1,
                        "leads outside the pack",
                        (folder, size) -> zip(folder, Stream.of(name), size)));
        Stream<Limit> sizes = Stream.of(
                Limit.of(
                        "files in a zip",
                        5000,
                        "at most 5,000 files",
                        (folder, size) -> zip(folder, names(size - TextLimits.PACK.size(), "#.txt"), 0)),
                Limit.never(
                        "a zip directory larger than the heap",
                        300 * MB,
                        "at most 5,000 files",
                        BinaryLimits::vastDirectory),
                Limit.of(
                        "bytes of a file in a zip",
                        32 * MB,
                        "larger than any file of a pack may be",
                        (folder, size) -> zip(folder, Stream.of("a.csv"), size)),
                Limit.between(
                        "bytes that a zip unpacks to",
                        32 * MB - 1000,
                        32 * MB,
                        "more than the limit of 256 MB",
                        (folder, size) -> zip(folder, names(8, "#.csv"), size)),
                Limit.never(
                        "a zip bomb that understates its size",
                        40 * MB,
                        "this zip file is damaged",
                        (folder, size) -> patched(zip(folder, Stream.of("z.csv"), size), "PK\1\2", 24, 10)));
        return Stream.concat(escapes, sizes).toList();
    }

    /** All but its last record is a hole, which takes no room on the disk. */
    private static List<Object> vastDirectory(Path folder, int size) throws IOException {
        Path zip = folder.resolve("p.zip");
        try (RandomAccessFile file = new RandomAccessFile(zip.toFile(), "rw")) {
            file.seek(size);
            file.write(ByteBuffer.allocate(22)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(bytes("PK\5\6"))
                    .putInt(12, size)
                    .array());
        }
        return List.of("check", zip);
    }

    private static List<Object> terrain(Path folder, byte[] heights) throws IOException {
        return List.of(
                "terrain",
                Files.write(folder.resolve("heights"), heights),
                "--size",
                "256x256",
                "--out",
                folder.resolve("a.yaml"));
    }

    /** Of one bit a pixel. */
    private static byte[] blankPng(int side) throws IOException {
        Map<String, byte[]> chunks = ContainerFormats.pngChunks(side, side, 1, 0, 0);
        chunks.put("IDAT", new byte[side * (1 + (side + 7) / 8)]);
        return ContainerFormats.png(chunks);
    }

    static List<Limit> heightmaps() {
        return List.of(
                Limit.of(
                        "bytes of a heightmap",
                        72 * MB,
                        "larger than the limit of 72 MB",
                        (folder, size) -> terrain(folder, new byte[size])),
                Limit.of(
                        "pixels across a heightmap",
                        16_385,
                        "at most 16,385 pixels across",
                        (folder, size) -> terrain(folder, blankPng(size))));
    }

    private static byte[] recording(String level) {
        Attempt attempt = new Attempt(LevelReader.read(Path.of("a.yaml"), level, Project.CAMPAIGN.rules()));
        attempt.step(Command.STAND);
        return Replay.of(attempt.sim().level(), "", attempt.sinceRestart()).toBytes();
    }

    /** A short replay with one edit, and then a text so many times over, in which LINE is its keyframe's line. */
    private static List<Object> replay(Path folder, String from, String to, String more, int times) throws IOException {
        String text = new String(ContainerFormats.gunzip(recording(TextLimits.field(2, 1))), UTF_8);
        Path file = folder.resolve("a.replay");
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(file)), UTF_8)) {
            String edited = text.replace(from, to);
            out.write(edited);
            for (int time = 0; time < times; time++) {
                out.write(more.replace("LINE", edited.lines().toList().get(1)));
            }
        }
        return List.of("replay", file, "--check");
    }

    static List<Limit> replays() {
        String kind = "\"kind\"";
        return List.of(
                Limit.of(
                        "things in a replay's level",
                        100_000,
                        "at most 100,000 things",
                        (folder, size) -> size > 100_000
                                ? replay(
                                        folder,
                                        new JsonPrimitive(TextLimits.field(2, 1)).toString(),
                                        new JsonPrimitive(TextLimits.field(256, size)).toString(),
                                        "",
                                        0)
                                : List.of(
                                        "replay",
                                        Files.write(folder.resolve("a.replay"), recording(TextLimits.field(256, size))),
                                        "--check")),
                Limit.between(
                        "values in one piece of a replay",
                        399_000,
                        400_000,
                        OVERRUN,
                        (folder, size) -> replay(folder, kind, "\"a\":[" + "0,".repeat(size) + "0]," + kind, "", 0)),
                Limit.between(
                        "characters in one piece of a replay",
                        16 * MB - 20_000,
                        16 * MB,
                        OVERRUN,
                        (folder, size) -> replay(folder, kind, "\"a\":\"" + "a".repeat(size) + "\"," + kind, "", 0)),
                Limit.never(
                        "megabytes that a replay unpacks to",
                        257,
                        OVERRUN,
                        (folder, size) -> replay(folder, "", "", " ".repeat(MB), size)),
                Limit.of(
                        "commands between keyframes",
                        10_000,
                        "too many commands",
                        (folder, size) -> replay(folder, "\"times\":1", "\"times\":" + size, "", 0)),
                Limit.never(
                        "keyframes that each claim millions of ids",
                        500,
                        OVERRUN,
                        (folder, size) -> replay(folder, "\"nextId\":1", "\"nextId\":16000000", "LINE\n", size)),
                Limit.never(
                        "keyframes that each have thousands of commands",
                        20_000,
                        OVERRUN,
                        (folder, size) -> replay(folder, "\"times\":1", "\"times\":10000", "LINE\n", size)));
    }
}
