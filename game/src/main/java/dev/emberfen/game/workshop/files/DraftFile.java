package dev.emberfen.game.workshop.files;

import dev.emberfen.game.content.pack.PackId;
import dev.emberfen.game.platform.AtomicFiles;
import java.nio.file.Path;
import java.util.Optional;

/** The draft of one open level. It deletes no draft but its own, and the one that it started from. */
final class DraftFile {
    private final Drafts drafts;
    private final Path level;
    private final Path own;
    private Optional<PackId> pack;
    private Optional<Drafts.Stored> inherited = Optional.empty();

    DraftFile(Drafts drafts, Path level) {
        this.drafts = drafts;
        this.level = Drafts.plain(level);
        own = drafts.newFile();
        pack = drafts.packOf(level);
    }

    /** The newest work that differs from the saved text. Any older is offered once this has been dealt with. */
    Optional<Draft> takeUp(String saved) {
        for (Drafts.Stored stored : drafts.of(level)) {
            if (stored.draft().text().equals(saved)) {
                delete(stored);
            } else if (inherited.isEmpty()) {
                inherited = Optional.of(stored);
            }
        }
        return inherited.map(Drafts.Stored::draft);
    }

    /** Call when the pack's files have changed. If its folder has gone, the id that it had is kept. */
    void followPack() {
        pack = drafts.packOf(level).or(() -> pack);
    }

    void keep(String base, String text) {
        AtomicFiles.write(own, new Draft(pack, level.toString(), base, text).toBytes());
        dropInherited();
    }

    void drop() {
        own.toFile().delete();
        dropInherited();
    }

    private void dropInherited() {
        inherited.ifPresent(DraftFile::delete);
        inherited = Optional.empty();
    }

    /** Unless another workshop has added to it since. */
    private static void delete(Drafts.Stored stored) {
        if (Drafts.read(stored.file()).filter(stored.draft()::equals).isPresent()) {
            stored.file().toFile().delete();
        }
    }
}
