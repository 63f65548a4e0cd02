package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Puts a zipped pack in the user's pack folder. */
public record PackInstaller(Assets assets, UserHome home) {
    /**
     * A newer version of an installed zip takes its place, and the old one goes to {@code removed/}. Nothing else is overwritten.
     * Returns the installed file.
     */
    public Path install(Path zip) {
        if (!PackZip.isZip(zip)) {
            throw new InvalidInputException(
                    "bad-file",
                    new Place(zip.toString(), 0),
                    "only a pack's zip file can be installed; make one with \"emberfen zip\"");
        }
        String id = idOf(zip);
        Path target = new PackList(assets, home)
                .usersPacks().stream()
                        .filter(other -> PackZip.isZip(other) && isPack(other, id))
                        .findFirst()
                        .orElseGet(() -> freeFile(home.packs(), zip));
        try {
            if (Files.exists(target) && Files.mismatch(target, zip) < 0) {
                return target;
            } else if (Files.exists(target)) {
                AtomicFiles.write(freeFile(home.folder().resolve("removed"), target), Files.readAllBytes(target));
            }
            AtomicFiles.write(target, Files.readAllBytes(zip));
        } catch (IOException e) {
            throw new InvalidInputException("bad-file", new Place(zip.toString(), 0), "cannot read the file");
        }
        return target;
    }

    private String idOf(Path zip) {
        return PackId.of(Manifest.read(PackCache.folderOf(zip)), assets).toString();
    }

    private boolean isPack(Path zip, String id) {
        try {
            return idOf(zip).equals(id);
        } catch (InvalidInputException unreadable) {
            return false;
        }
    }

    private static Path freeFile(Path folder, Path zip) {
        String stem = String.valueOf(zip.getFileName()).replaceFirst("(?i)\\.zip$", "");
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(stem + (number == 1 ? "" : "-" + number) + ".zip"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }
}
