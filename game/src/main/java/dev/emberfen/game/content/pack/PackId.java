package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The key that identifies a pack in saves and drafts, even after its folder is moved.
 *
 * @param declared true if it is the manifest's {@code id}, false if the pack's name is used instead
 */
public record PackId(String key, boolean declared) {
    /** An id that belongs to one of the game's own packs is ignored, and the name is used instead. */
    static PackId of(Manifest manifest, Assets assets) {
        return manifest.id()
                .filter(id -> !isReserved(id.name(), assets))
                .map(id -> new PackId(Names.key(id.name()), true))
                .orElseGet(() -> new PackId(Names.key(manifest.name()), false));
    }

    /** The id of the pack that contains a level's file, if there is one and its manifest can be read. */
    public static Optional<PackId> ofLevelFile(Path level, Assets assets) {
        try {
            return PackCache.enclosingPack(level).map(folder -> of(Manifest.identity(folder), assets));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    public static boolean isReserved(String id, Assets assets) {
        return assets.builtInPacks().stream()
                .anyMatch(folder -> Names.key(Manifest.identity(folder).name()).equals(Names.key(id)));
    }
}
