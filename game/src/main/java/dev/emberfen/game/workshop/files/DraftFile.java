package dev.emberfen.game.workshop.files;

import dev.emberfen.game.content.pack.PackId;
import dev.emberfen.game.platform.AtomicFiles;
import java.nio.file.Path;
import java.util.Optional;

/** Stores the unsaved text of one open level. It deletes only its own draft and the one that it was restored from. */
final class DraftFile {
    private final Drafts drafts;
    private final Path level;
    private final Path own;
    private Optional<PackId> pack;
    private Optional<Drafts.StoredDraft> restored = Optional.empty();

    DraftFile(Drafts drafts, Path level) {
        this.drafts = drafts;
        this.level = Drafts.normalized(level);
        own = drafts.newFile();
        pack = drafts.packOf(level);
    }

    /**
     * Returns the newest draft that differs from the saved text. Older ones are offered after it is saved or dropped.
     */
    Optional<Draft> restore(String saved) {
        for (Drafts.StoredDraft stored : drafts.of(level)) {
            if (stored.draft().text().equals(saved)) {
                delete(stored);
            } else if (restored.isEmpty()) {
                restored = Optional.of(stored);
            }
        }
        return restored.map(Drafts.StoredDraft::draft);
    }

    /** Call when the pack's files have changed. If its folder has gone, the id that it had is kept. */
    void refreshPackId() {
        pack = drafts.packOf(level).or(() -> pack);
    }

    void write(String base, String text) {
        AtomicFiles.write(own, new Draft(pack, level.toString(), base, text).toBytes());
        dropRestored();
    }

    void drop() {
        own.toFile().delete();
        dropRestored();
    }

    private void dropRestored() {
        restored.ifPresent(DraftFile::delete);
        restored = Optional.empty();
    }

    /** Deletes a draft, unless another workshop has changed it since. */
    private static void delete(Drafts.StoredDraft stored) {
        if (Drafts.read(stored.file()).filter(stored.draft()::equals).isPresent()) {
            stored.file().toFile().delete();
        }
    }
}
