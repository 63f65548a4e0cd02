package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resolves the paths and ids that a user types to packs and levels, and reads each pack only once. */
public final class PackCache {
    private final Assets assets;
    private final FeatureSet features;
    private final Findings findings;
    private final Map<Path, Pack> packs = new HashMap<>();

    /** A level's file, and the pack whose rules it is played under. */
    public record LocatedLevel(Pack pack, Path file) {
        public Level read() {
            return LevelReader.read(file, pack.rules());
        }
    }

    /** Warnings go to {@code findings}. */
    public PackCache(Assets assets, FeatureSet features, Findings findings) {
        this.features = features;
        this.assets = assets;
        this.findings = findings;
    }

    public Pack campaign() {
        return pack(shortened(assets.campaign()));
    }

    /** From its folder or its zip file. */
    public Pack pack(Path given) {
        Path folder = folderOf(given);
        return packs.computeIfAbsent(
                folder.toAbsolutePath().normalize(), key -> Pack.read(folder, assets, features, findings));
    }

    /** Where the files of a pack or of some tables are: the folder itself, or where a zip file has been unpacked. */
    public static Path folderOf(Path given) {
        if (PackZip.isZip(given)) {
            return PackZip.unpack(given, UserHome.ofUser());
        }
        if (!Files.isDirectory(given)) {
            String why = Files.exists(given) ? "this is a file, where a folder is needed" : "no such folder";
            throw new InvalidInputException("missing-file", new Place(given.toString(), 0), why);
        }
        if (Files.exists(given.resolve(Pack.MANIFEST))) {
            PackFiles.confine(given);
        }
        return given;
    }

    /** Whether a path is a folder or a zip file, and so not a level. */
    public static boolean isPack(Path path) {
        return Files.isDirectory(path) || PackZip.isZip(path);
    }

    /** A level by its file or by its id. With no {@code packFolder}, a file's own pack or else the campaign is used. */
    public LocatedLevel locate(String level, Optional<Path> packFolder) {
        Path file = Path.of(level);
        if (Files.exists(file) && !Files.isDirectory(file)) {
            return new LocatedLevel(
                    packFolder.or(() -> enclosingPack(file)).map(this::pack).orElseGet(this::campaign), file);
        }
        Place place = new Place(level, 0);
        if (file.getNameCount() > 1
                || file.isAbsolute()
                || !DataFiles.idOf(file).equals(level)) {
            String why = Files.isDirectory(file) ? "this is a folder, where a level is needed" : "no such file";
            throw new InvalidInputException("missing-file", place, why);
        }
        Pack pack = packFolder.map(this::pack).orElseGet(this::campaign);
        String id = pack.levelIds().stream()
                .filter(each -> Names.key(each).equals(Names.key(level)))
                .findFirst()
                .or(() -> Files.isRegularFile(pack.levelFile(level)) ? Optional.empty() : successor(pack, level))
                .orElse(level);
        if (!Files.isRegularFile(pack.levelFile(id))) {
            throw new InvalidInputException(
                    "missing-file", place, "no such file, and " + Names.unknown("level", level, pack.levelIds()));
        }
        return new LocatedLevel(pack, pack.levelFile(id));
    }

    /** The id of the level that says that it was this one. */
    private static Optional<String> successor(Pack pack, String former) {
        List<Level> readable = new ArrayList<>();
        pack.levelIds().forEach(id -> new Findings().attempt(() -> readable.add(pack.level(id))));
        return Level.find(Names.key(former), readable).map(Level::id);
    }

    public static Optional<Path> enclosingPack(Path file) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        for (int up = 0; up < 2 && folder != null; up++, folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(Pack.MANIFEST))) {
                return Optional.of(shortened(folder));
            }
        }
        return Optional.empty();
    }

    /** Shortens a path for messages: it becomes relative if it is inside the working directory. */
    public static Path shortened(Path absolute) {
        Path here = Path.of("").toAbsolutePath();
        return absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute;
    }
}
