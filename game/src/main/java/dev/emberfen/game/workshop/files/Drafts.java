package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.platform.AtomicFiles;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.session.Archive;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Unsaved work, kept in the user's folder after every change so that it outlasts a crash. */
public record Drafts(Home home) {
    private static final String HEADER = "# Emberfen draft, format 1, of ";

    /** {@code base} is the fingerprint of the saved text that it was made from. */
    record Draft(String base, String text) {}

    private Path fileOf(Path level) {
        return home.folder().resolve("drafts").resolve(Archive.slotOf(level) + ".yaml");
    }

    public boolean has(Path level) {
        return Files.exists(fileOf(level));
    }

    Optional<Draft> find(Path level) {
        if (!has(level)) {
            return Optional.empty();
        }
        String all = TextFiles.read(fileOf(level));
        int end = all.indexOf('\n');
        return Optional.of(
                all.startsWith(HEADER) && end > 0
                        ? new Draft(all.substring(HEADER.length(), end).strip(), all.substring(end + 1))
                        : new Draft("", all));
    }

    void keep(Path level, Draft draft) {
        AtomicFiles.write(
                fileOf(level), (HEADER + draft.base() + "\n" + draft.text()).getBytes(StandardCharsets.UTF_8));
    }

    void drop(Path level) {
        fileOf(level).toFile().delete();
    }
}
