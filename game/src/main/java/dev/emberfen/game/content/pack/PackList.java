package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packs that the game offers: its own, and then those in the user's pack folder. */
public record PackList(Assets assets, UserHome home) {
    private static final Pattern ANY = Pattern.compile(".*");

    /** A pack's folder or zip file. If its manifest cannot be read, its name is the file's name. */
    public record ListedPack(Path path, String name, int levels) {}

    public List<ListedPack> packs() {
        return Stream.concat(
                        assets.builtInPacks().stream().filter(pack -> !pack.equals(assets.windfall())),
                        usersPacks().stream())
                .map(PackList::entry)
                .toList();
    }

    /** The folders and zip files in the user's pack folder. */
    List<Path> usersPacks() {
        return DataFiles.in(home.packs(), ANY).stream()
                .flatMap(path -> packAt(path).stream())
                .toList();
    }

    /** The folder among the user's own packs that was worked on last; or if there is none, the campaign. */
    public Path lastChanged() {
        return packs().stream()
                .map(ListedPack::path)
                .filter(path -> path.startsWith(home.packs()) && Files.isDirectory(path))
                .max(Comparator.comparingLong(path -> PackFiles.of(path).stream()
                        .mapToLong(file -> file.toFile().lastModified())
                        .max()
                        .orElse(0)))
                .orElse(assets.campaign());
    }

    /** Unzipping often leaves a pack's folder inside another of the same name. */
    private static Optional<Path> packAt(Path path) {
        return PackZip.isZip(path)
                ? Optional.of(path)
                : Stream.concat(Stream.of(path), DataFiles.in(path, ANY).stream())
                        .filter(folder -> Files.exists(folder.resolve(Pack.MANIFEST)))
                        .findFirst();
    }

    private static ListedPack entry(Path path) {
        try {
            Manifest manifest = Manifest.read(PackCache.folderOf(path));
            return new ListedPack(path, manifest.name(), manifest.levelIds().size());
        } catch (InvalidInputException e) {
            return new ListedPack(path, String.valueOf(path.getFileName()), 0);
        }
    }
}
