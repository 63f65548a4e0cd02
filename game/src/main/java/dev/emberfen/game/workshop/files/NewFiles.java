package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.edit.ManifestText;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/** Creates and copies packs. It never overwrites anything, and leaves nothing behind if it fails. */
public record NewFiles(Assets assets) {
    /** A pack that extends the game, with one level. The folder may be there already, with other files in it. */
    public void pack(Path folder, String name) {
        Map<Path, byte[]> files = filesOf(assets.starter());

        Path manifest = assets.starter().resolve(Pack.MANIFEST);
        files.put(
                Path.of(Pack.MANIFEST),
                new ManifestText(manifest, TextFiles.read(manifest))
                        .named(name)
                        .withId(UUID.randomUUID().toString())
                        .text()
                        .getBytes(StandardCharsets.UTF_8));
        write(files, folder);
    }

    /** Copies a pack's data files to a folder where they can be edited. */
    public static void copy(Path pack, Path folder) {
        write(filesOf(PackCache.folderOf(pack)), folder);
    }

    private static Map<Path, byte[]> filesOf(Path pack) {
        Map<Path, byte[]> files = new TreeMap<>();
        for (Path file : PackFiles.withCompanions(pack)) {
            try {
                files.put(pack.relativize(file), Files.readAllBytes(file));
            } catch (IOException e) {
                throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "cannot read the file");
            }
        }
        return files;
    }

    private static void write(Map<Path, byte[]> files, Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InvalidInputException(
                    "bad-file", new Place(folder.toString(), 0), "this is a file, where a folder is needed");
        }
        files.keySet().forEach(file -> requireAbsent(folder.resolve(file)));
        // Sorted so that what is in a folder comes before the folder.
        Set<Path> made = new TreeSet<>(Comparator.reverseOrder());
        for (Path file : files.keySet()) {
            for (Path each = folder.resolve(file).toAbsolutePath();
                    each != null && Files.notExists(each, LinkOption.NOFOLLOW_LINKS);
                    each = each.getParent()) {
                made.add(each);
            }
        }
        try {
            files.forEach((file, bytes) -> AtomicFiles.write(folder.resolve(file), bytes));
        } catch (InvalidInputException e) {
            made.forEach(each -> each.toFile().delete());
            throw e;
        }
    }

    public static void requireAbsent(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InvalidInputException(
                    "exists",
                    new Place(file.toString(), 0),
                    "this is there already, so nothing was written; choose another name");
        }
    }

    /** A flat grass level, with the hero at one corner and the exit at the other. */
    static LevelText emptyLevel(Path file, int width, int depth) {
        LevelText minimal = new LevelText(file, "format: 1\nground: |\n  gg\nthings: |\n  @E\n");
        LevelLayout blank = minimal.resized(Direction.EAST, width - 2)
                .resized(Direction.SOUTH, depth - 1)
                .layout();
        int margin = Math.min(width, depth) > 4 ? 1 : 0;
        return minimal.with(blank.with(
                        blank.tiles(),
                        (tile, cell) -> cell.withGround(Ground.GRASS.symbol()).withThings(List.of()))
                .with(new Tile(margin, depth - 1 - margin), cell -> cell.plus(LegendEntry.of("hero")))
                .with(new Tile(width - 1 - margin, margin), cell -> cell.plus(LegendEntry.of("exit"))));
    }

    /** Turns a name into a file name that is valid on every system. */
    public static String fileName(String name) {
        String plain = Names.key(name)
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        if (plain.isEmpty() || plain.length() > 60) {
            throw new InvalidInputException(
                    "bad-value", new Place("name", 0), "a name has from 1 to 60 letters or digits");
        }
        return plain.matches("con|prn|aux|nul|com\\d|lpt\\d") ? plain + "-1" : plain;
    }
}
