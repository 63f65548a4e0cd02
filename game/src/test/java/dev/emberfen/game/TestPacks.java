package dev.emberfen.game;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small packs for tests. */
public final class TestPacks {
    private TestPacks() {}

    /** {@code files} are names and texts in turn. A pack with no {@code pack.yaml} among them extends the game. */
    public static Path write(Path folder, String... files) {
        try {
            Files.createDirectories(folder);
            Files.writeString(
                    folder.resolve(Pack.MANIFEST),
                    "format: 1\nname: " + folder.getFileName() + "\nextends: emberfen\n");
            for (int index = 0; index < files.length; index += 2) {
                Path file = folder.resolve(files[index]);
                Files.createDirectories(file.getParent());
                Files.writeString(file, (files[index].endsWith(".yaml") ? "format: 1\n" : "") + files[index + 1]);
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Rules rules(Path folder, String... files) {
        return read(write(folder, files)).rules();
    }

    public static Pack read(Path folder) {
        return new PackCache(Assets.find(), Features.ALL, new Findings()).pack(folder);
    }
}
