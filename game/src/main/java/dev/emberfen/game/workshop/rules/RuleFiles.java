package dev.emberfen.game.workshop.rules;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.workshop.files.SavedText;
import dev.emberfen.game.workshop.files.Undoable;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Saves each edit of a pack's rules at once, so that it takes effect, and keeps them all to be undone. */
public final class RuleFiles implements Undoable {
    /** An empty text is a file that is not there. */
    private record Change(Path file, String from, String to) {}

    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private final Runnable check;

    /** {@code check} throws if the pack's rules cannot be read. */
    public RuleFiles(Runnable check) {
        this.check = check;
    }

    static String textOf(Path file) {
        return SavedText.readOrNone(file).text();
    }

    /** A change that would break a pack that was sound is taken back, and thrown as an {@link InvalidInputException}. */
    void write(Path file, String text) {
        Change change = new Change(file, textOf(file), text);
        if (text.equals(change.from())) {
            return;
        }
        Findings before = new Findings();
        before.attempt(check);
        Change back = apply(change);
        try {
            check.run();
        } catch (InvalidInputException broken) {
            if (!before.hasErrors()) {
                apply(back);
                throw broken;
            }
        }
        done.push(back);
        undone.clear();
    }

    /** Returns the change that takes it back. */
    private static Change apply(Change change) {
        SavedText saved = SavedText.readOrNone(change.file());
        if (!saved.text().equals(change.from())) {
            throw new InvalidInputException(
                    "bad-value",
                    new Place(change.file().toString(), 0),
                    "another program has changed this file since, so that edit cannot be taken back or made again here");
        }
        saved.replaceWith(change.to());
        if (change.to().isEmpty()) {
            change.file().toFile().delete();
        }
        return new Change(change.file(), change.to(), change.from());
    }

    @Override
    public boolean canUndo() {
        return !done.isEmpty();
    }

    @Override
    public boolean canRedo() {
        return !undone.isEmpty();
    }

    @Override
    public void undo() {
        step(done, undone);
    }

    @Override
    public void redo() {
        step(undone, done);
    }

    private static void step(Deque<Change> from, Deque<Change> to) {
        if (!from.isEmpty()) {
            to.push(apply(from.element()));
            from.pop();
        }
    }
}
