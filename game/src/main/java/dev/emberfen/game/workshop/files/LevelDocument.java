package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Fingerprints;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A level open in the workshop: its text, its undo history, and whether it differs from its file. */
public final class LevelDocument implements Undoable {
    private final Path file;
    private final DraftFile draftFile;
    private final UndoHistory history;
    private SavedText saved;
    /** The fingerprint of the saved text that the unsaved changes were made to. */
    private String base;

    private Rules rules;
    private @Nullable Level lastValid;
    private @Nullable LevelLayout layout;
    private @Nullable LevelText parsed;
    private List<Diagnostic> faults = List.of();

    /** Restores any unsaved work left from last time. */
    public LevelDocument(Path file, Rules rules, Drafts drafts) {
        this.file = file;
        this.rules = rules;
        draftFile = new DraftFile(drafts, file);
        saved = SavedText.readOrNone(file);
        history = new UndoHistory(saved.text());
        Optional<Draft> draft = draftFile.restore(saved.text());
        base = draft.map(Draft::base).orElse(Fingerprints.of(saved.text()));
        draft.ifPresent(found -> history.set(found.text()));
        read();
    }

    public Path file() {
        return file;
    }

    /** The last version that could be read, without its scripts if those have faults. */
    public Optional<Level> level() {
        return Optional.ofNullable(lastValid);
    }

    /** Why the text as it is now cannot be read. */
    public List<Diagnostic> faults() {
        return faults;
    }

    /** Whether its grids and legend can be read now, and so changed. */
    public boolean isEditable() {
        return parsed != null;
    }

    public LevelText text() {
        if (parsed == null) {
            throw new InvalidInputException(faults);
        }
        return parsed;
    }

    public LevelLayout layout() {
        layout = layout != null ? layout : text().layout();
        return layout;
    }

    public boolean isUnsaved() {
        return !history.text().equals(saved.text());
    }

    /** Whether its file was changed outside while there is unsaved work, so that the user must choose a version. */
    public boolean hasConflict() {
        return isUnsaved() && !saved.text().isEmpty() && !base.equals(Fingerprints.of(saved.text()));
    }

    @Override
    public boolean canUndo() {
        return history.canUndo();
    }

    @Override
    public boolean canRedo() {
        return history.canRedo();
    }

    /** A change that would leave no level to show is refused, with an {@link InvalidInputException}. */
    public void edit(UnaryOperator<LevelText> change) {
        String next = change.apply(text()).text();
        if (!next.equals(history.text())) {
            LevelReader.readWithoutScripts(file, next, rules);
            history.set(next);
            changed();
        }
    }

    public void editLayout(UnaryOperator<LevelLayout> change) {
        edit(text -> text.with(change.apply(layout())));
    }

    @Override
    public void undo() {
        history.undo();
        changed();
    }

    @Override
    public void redo() {
        history.redo();
        changed();
    }

    public void setRules(Rules changed) {
        rules = changed;
        draftFile.refreshPackId();
        read();
    }

    /** Reloads the file, unless there is unsaved work. */
    public void refresh() {
        SavedText now = SavedText.readOrNone(file);
        boolean shouldReload = !isUnsaved() && !now.text().equals(saved.text()) && Files.exists(file);
        saved = now;
        if (shouldReload) {
            history.set(now.text());
            changed();
        } else if (!Files.exists(file) || !isUnsaved()) {
            // A file that has gone may only have moved, and then the work is still based on what it held.
            base = Files.exists(file) ? Fingerprints.of(now.text()) : base;
            keepDraft();
        }
    }

    /** Resolves a conflict with the file. One undo brings back the version that is not kept. */
    public void resolveConflict(boolean keepOwn) {
        String own = history.text();
        history.set(saved.text());
        if (keepOwn) {
            history.set(own);
        }
        base = Fingerprints.of(saved.text());
        changed();
    }

    /** Does nothing if that would write over a change that was made outside. */
    public void save() {
        refresh();
        if (!hasConflict()) {
            saved = saved.replaceWith(history.text());
            base = Fingerprints.of(saved.text());
            keepDraft();
        }
    }

    private void changed() {
        read();
        base = isUnsaved() ? base : Fingerprints.of(saved.text());
        keepDraft();
    }

    /** Call again on closing, as another workshop may have taken the draft over. */
    public void keepDraft() {
        if (isUnsaved()) {
            draftFile.write(base, history.text());
        } else {
            draftFile.drop();
        }
    }

    private void read() {
        Findings findings = new Findings();
        parsed = null;
        layout = null;
        findings.attempt(() -> lastValid = LevelReader.read(file, history.text(), rules));
        boolean whole = !findings.hasErrors();
        findings.attempt(() -> {
            lastValid = whole ? lastValid : LevelReader.readWithoutScripts(file, history.text(), rules);
            parsed = new LevelText(file, history.text());
        });
        faults = findings.byPlace();
    }
}
