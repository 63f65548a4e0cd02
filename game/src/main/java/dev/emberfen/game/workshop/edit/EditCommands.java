package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;

/** What the level editor's keys and buttons do to the selection: set, turn, copy, paste and delete. */
public final class EditCommands {
    private final Editor editor;
    private Optional<Stamp> clipboard = Optional.empty();

    public EditCommands(Editor editor) {
        this.editor = editor;
    }

    /** Sets a key of what is selected. */
    public void set(String key, String typed, LevelDocument document) {
        editor.selected(document)
                .ifPresent(selection ->
                        document.editLayout(level -> selection.change(level, piece -> piece.with(key, typed))));
    }

    /** Turns or mirrors what is about to be pasted, or else what is selected. */
    public void flip(Flip flip, LevelDocument document) {
        Optional<LegendEntry> lone = editor.selected(document).flatMap(selection -> selection.in(document.layout()));
        if (editor.pasting().isPresent()) {
            editor.startPasting(editor.pasting().orElseThrow().transformed(flip));
        } else if (lone.isPresent() && flip == Flip.TURN) {
            // Alone, even a thing with no front is turned.
            List<String> ways = List.of("south", "west", "north", "east");
            set(
                    "facing",
                    ways.get((Math.max(0, ways.indexOf(Names.key(lone.get().get("facing")))) + 1) % ways.size()),
                    document);
        } else if (!editor.selection(document).isEmpty()) {
            editor.selectEach(new SelectionEdits(document).flip(editor.selection(document), flip));
        }
    }

    private Optional<Stamp> copyOf(LevelDocument document) {
        return Optional.of(new SelectionEdits(document).copy(editor.selection(document)))
                .filter(stamp -> !stamp.patches().isEmpty());
    }

    /** The clipboard lasts from level to level. Returns whether there was anything to copy. */
    public boolean copy(LevelDocument document) {
        Optional<Stamp> copied = copyOf(document);
        clipboard = copied.or(() -> clipboard);
        return copied.isPresent();
    }

    public void cut(LevelDocument document) {
        if (copy(document)) {
            new SelectionEdits(document).cut(editor.selection(document));
            editor.select(null);
        }
    }

    /** Puts the clipboard on the pointer, for each click to put down. */
    public void paste() {
        clipboard.ifPresent(editor::startPasting);
    }

    /** Likewise for the selection, and leaves the clipboard as it is. */
    public void duplicate(LevelDocument document) {
        copyOf(document).ifPresent(editor::startPasting);
    }

    /** The selected things, but for the hero. */
    public void delete(LevelDocument document) {
        editor.selected(document)
                .ifPresentOrElse(
                        lone -> erase(lone, document),
                        () -> new SelectionEdits(document).delete(editor.selection(document)));
        editor.select(null);
    }

    public void erase(Selection selection, LevelDocument document) {
        document.editLayout(level -> level.with(selection.tile(), cell -> cell.minus(selection.index())));
        editor.select(null);
    }
}
