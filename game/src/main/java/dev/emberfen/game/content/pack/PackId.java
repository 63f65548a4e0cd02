package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What saves and drafts know a pack by, wherever its files are.
 *
 * @param declared whether it is the pack's {@code id}, and not its name standing in for one
 */
public record PackId(String key, boolean declared) {
    /** An id that one of the game's own packs has counts for nothing in any other. */
    static PackId of(Manifest manifest, Assets assets) {
        return manifest.id()
                .filter(id -> !isReserved(id.name(), assets))
                .map(id -> new PackId(Names.key(id.name()), true))
                .orElseGet(() -> new PackId(Names.key(manifest.name()), false));
    }

    /** That of the pack that a level's file lies in, if there is one and its manifest can be read. */
    public static Optional<PackId> around(Path level, Assets assets) {
        try {
            return PackCache.packAround(level).map(folder -> of(Manifest.identity(folder), assets));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    public static boolean isReserved(String id, Assets assets) {
        return Stream.concat(
                        Stream.of(assets.campaign(), assets.windfall()),
                        DataFiles.in(assets.examples(), Pattern.compile(".*")).stream())
                .filter(folder -> Files.exists(folder.resolve(Pack.MANIFEST)))
                .anyMatch(folder -> Names.key(Manifest.identity(folder).name()).equals(Names.key(id)));
    }
}
