package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.content.Blueprint;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Ground;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.content.LevelText;
import dev.emberfen.game.content.ManifestText;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.PackFiles;
import dev.emberfen.game.content.Piece;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Home;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes packs and levels. It never writes over anything. */
public record NewFiles(Assets assets) {
    /** A pack with the campaign's rules and things, and one level. The folder may be there already, with other files in it. */
    public void pack(Path folder, String name) {
        Map<Path, byte[]> files = filesOf(assets.starter());
        filesOf(assets.campaign()).forEach((file, bytes) -> {
            if (!file.startsWith("levels")) {
                files.putIfAbsent(file, bytes);
            }
        });
        Path manifest = assets.starter().resolve(Pack.MANIFEST);
        files.put(
                Path.of(Pack.MANIFEST),
                new ManifestText(manifest, TextFiles.read(manifest))
                        .named(name)
                        .text()
                        .getBytes(StandardCharsets.UTF_8));
        write(files, folder);
    }

    /** A pack's data in a folder of its own, where it can be changed. */
    public static void copy(Path pack, Path folder) {
        write(filesOf(Shelf.folderOf(pack)), folder);
    }

    private static Map<Path, byte[]> filesOf(Path pack) {
        Map<Path, byte[]> files = new TreeMap<>();
        for (Path file : PackFiles.of(pack)) {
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
        files.keySet().forEach(file -> refuseIfThere(folder.resolve(file)));
        files.forEach((file, bytes) -> AtomicFiles.write(folder.resolve(file), bytes));
    }

    public static void refuseIfThere(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new InvalidInputException(
                    "exists",
                    new Place(file.toString(), 0),
                    "this is there already, so nothing was written; choose another name");
        }
    }

    /** A bare island at the end of the pack's last chapter. Returns its file. */
    public static Path level(Pack pack, String name) {
        Path file = pack.levelFile(fileName(name));
        refuseIfThere(file);
        Path manifest = pack.folder().resolve(Pack.MANIFEST);
        SavedText saved = SavedText.read(manifest);
        String listed = new ManifestText(manifest, saved.text())
                .withLevel(LevelReader.idOf(file))
                .text();
        SavedText.none(file)
                .replaceWith(island(file, 10, 8).withWords("name", name).text());
        saved.replaceWith(listed);
        return file;
    }

    /** Takes a level off its pack's list, and moves its file to the user's folder. Returns where. */
    public static Path remove(Pack pack, Path level, Home home) {
        Path kept = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        home.folder().resolve("removed").resolve(LevelReader.idOf(level) + "-" + number + ".yaml"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        SavedText.none(kept).replaceWith(SavedText.read(level).text());
        Path manifest = pack.folder().resolve(Pack.MANIFEST);
        SavedText saved = SavedText.read(manifest);
        saved.replaceWith(new ManifestText(manifest, saved.text())
                .withoutLevel(LevelReader.idOf(level))
                .text());
        if (!level.toFile().delete()) {
            throw new InvalidInputException("bad-file", new Place(level.toString(), 0), "cannot remove the file");
        }
        return kept;
    }

    /** Level grass, with the hero at one corner and the exit at the other. */
    static LevelText island(Path file, int width, int depth) {
        LevelText least = new LevelText(file, "format: 1\nground: |\n  gg\nthings: |\n  @E\n");
        Blueprint blank = least.resized(Direction.EAST, width - 2)
                .resized(Direction.SOUTH, depth - 1)
                .blueprint();
        int margin = Math.min(width, depth) > 4 ? 1 : 0;
        return least.with(
                blank.with(blank.tiles(), (tile, cell) -> cell.of(Ground.GRASS).holding(List.of()))
                        .with(new Tile(margin, depth - 1 - margin), cell -> cell.plus(Piece.of("hero")))
                        .with(new Tile(width - 1 - margin, margin), cell -> cell.plus(Piece.of("exit"))));
    }

    /** A name as a file or a folder can have it on any system. */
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
