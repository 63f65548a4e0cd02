package dev.emberfen.game.workshop.files;

/** Something whose edits can be taken back, and made again. */
public interface Undoable {
    boolean canUndo();

    boolean canRedo();

    void undo();

    void redo();
}
