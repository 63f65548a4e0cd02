package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the pack that an {@code extends} names: among the game's own, in the user's pack folder, or beside the pack. */
record PackFinder(Assets assets, UserHome home) {
    private static final Pattern ANY = Pattern.compile(".*");

    /** The folder of the one pack with that id. {@code from} is the pack that names it. */
    Path find(YamlValue id, Path from) {
        for (Path builtIn : assets.builtInPacks()) {
            if (idOf(builtIn).equals(id.name())) {
                return PackCache.shortened(builtIn);
            }
        }
        Set<String> known = new LinkedHashSet<>(List.of(idOf(assets.campaign())));
        List<Path> found = new ArrayList<>();
        List<Path> unreadable = new ArrayList<>();
        for (Path candidate : candidates(from)) {
            try {
                String other = idOf(PackZip.isZip(candidate) ? PackCache.folderOf(candidate) : candidate);
                known.add(other);
                if (other.equals(id.name()) && found.stream().noneMatch(each -> Assets.isSame(each, candidate))) {
                    found.add(PackCache.shortened(candidate));
                }
            } catch (InvalidInputException e) {
                unreadable.add(PackCache.shortened(candidate));
            }
        }
        if (found.size() > 1) {
            throw id.error("two packs have the id \"" + id.text() + "\", " + found.get(0) + " and " + found.get(1)
                    + "; move one away, or change its id");
        }
        if (found.isEmpty()) {
            throw new InvalidInputException(
                    "missing-file",
                    id.place(),
                    "\"" + idOf(from) + "\" extends a pack that is neither beside it nor in " + home.packs() + ": "
                            + Names.unknown("pack", id.text(), known)
                            + (unreadable.isEmpty()
                                    ? ""
                                    : " (the pack.yaml of " + unreadable.get(0) + " could not be read)"));
        }
        return PackCache.folderOf(found.get(0));
    }

    String idOf(Path folder) {
        Manifest manifest = Manifest.identity(folder);
        return assets.isBuiltIn(folder)
                ? Names.key(manifest.name())
                : PackId.of(manifest, assets).key();
    }

    /** Zip files count only in the pack folder, as a pack that was downloaded may lie among hundreds of others. */
    private List<Path> candidates(Path from) {
        Path beside = PackZip.originOf(from).toAbsolutePath().normalize().getParent();
        Stream<Path> neighbours =
                beside == null || !Files.isReadable(beside) ? Stream.of() : DataFiles.in(beside, ANY).stream();
        return Stream.concat(neighbours.filter(Files::isDirectory), new PackList(assets, home).usersPacks().stream())
                .filter(path -> PackZip.isZip(path) || Files.isRegularFile(path.resolve(Pack.MANIFEST)))
                .toList();
    }
}
