package dev.emberfen.game.cli;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.workshop.files.Heightmap;
import dev.emberfen.game.workshop.files.NewFiles;
import dev.emberfen.game.workshop.files.RawFormat;
import dev.emberfen.game.workshop.files.TerrainLevel;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

/** The {@code terrain} command: creates a level from a heightmap. */
@CommandLine.Command(
        name = "terrain",
        description = "Make a level from a heightmap: a greyscale PNG, or RAW of 8 or 16 bits.")
final class TerrainCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", description = "The heightmap.")
    Path file = Path.of("");

    @CommandLine.Option(
            names = "--size",
            paramLabel = "WxH",
            required = true,
            description = "The level's size in tiles, each side from 2 to 256.")
    String size = "";

    @CommandLine.Option(
            names = "--out",
            paramLabel = "LEVEL",
            required = true,
            description = "The level's file, which must be new.")
    Path out = Path.of("");

    @CommandLine.Option(
            names = "--top",
            paramLabel = "N",
            description = "The height of its highest tile, from 1 to 9 (default: 6).")
    int top = Heightmap.DEFAULT_TOP;

    @CommandLine.Option(
            names = "--raw-size",
            paramLabel = "WxH",
            description = "A RAW file's size in samples, if it cannot be worked out.")
    Optional<String> rawSize = Optional.empty();

    @CommandLine.Option(
            names = "--bits",
            paramLabel = "8|16",
            description = "A RAW file's bits per sample, if that cannot be worked out.")
    Optional<Integer> bits = Optional.empty();

    @CommandLine.Option(
            names = "--order",
            paramLabel = "little|big",
            description = "A RAW file's byte order, if it cannot be worked out.")
    Optional<String> order = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        Tile tiles = RawFormat.size(size)
                .filter(each -> Math.max(each.x(), each.y()) <= LevelLayout.MAX_SIDE)
                .orElseThrow(() -> wrongUsage("--size must be as 24x16, with each side from 2 to 256"));
        if (top < 1 || top > 9) {
            throw wrongUsage("--top must be from 1 to 9");
        }
        if (bits.filter(each -> each != 8 && each != 16).isPresent()) {
            throw wrongUsage("--bits must be 8 or 16");
        }
        RawFormat.FormatHints hints = new RawFormat.FormatHints(
                rawSize.map(
                        given -> RawFormat.size(given).orElseThrow(() -> wrongUsage("--raw-size must be as 513x257"))),
                bits,
                order.map(this::byteOrder),
                tiles);
        NewFiles.requireAbsent(out);
        Heightmap map = Heightmap.read(file, hints);
        AtomicFiles.write(out, TerrainLevel.of(map, out, tiles, top).getBytes(StandardCharsets.UTF_8));
        report.json.addProperty("file", out.toString());
        report.json.addProperty("width", tiles.x());
        report.json.addProperty("height", tiles.y());
        report.json.addProperty("reading", map.description());
        report.print("read " + file + " as " + map.description());
        report.print("wrote " + out);
    }

    private ByteOrder byteOrder(String name) {
        return switch (Names.key(name)) {
            case "little" -> ByteOrder.LITTLE_ENDIAN;
            case "big" -> ByteOrder.BIG_ENDIAN;
            default -> throw wrongUsage("--order must be little or big");
        };
    }
}
