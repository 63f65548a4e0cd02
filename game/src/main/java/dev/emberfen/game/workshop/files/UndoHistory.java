package dev.emberfen.game.workshop.files;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo for a text. Only the differences are stored, so the history needs no limit. */
final class UndoHistory {
    /** Puts {@code middle} in place of all but the first {@code head} and the last {@code tail} characters. */
    private record Patch(int head, int tail, String middle) {}

    private final Deque<Patch> undoStack = new ArrayDeque<>();
    private final Deque<Patch> redoStack = new ArrayDeque<>();
    private String text;

    UndoHistory(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    void set(String changed) {
        if (!changed.equals(text)) {
            redoStack.clear();
            changeTo(changed, undoStack);
        }
    }

    boolean canUndo() {
        return !undoStack.isEmpty();
    }

    boolean canRedo() {
        return !redoStack.isEmpty();
    }

    void undo() {
        step(undoStack, redoStack);
    }

    void redo() {
        step(redoStack, undoStack);
    }

    private void step(Deque<Patch> from, Deque<Patch> back) {
        if (!from.isEmpty()) {
            Patch patch = from.pop();
            changeTo(
                    text.substring(0, patch.head()) + patch.middle() + text.substring(text.length() - patch.tail()),
                    back);
        }
    }

    private void changeTo(String next, Deque<Patch> back) {
        int most = Math.min(text.length(), next.length());
        int head = 0;
        while (head < most && text.charAt(head) == next.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < most - head && text.charAt(text.length() - 1 - tail) == next.charAt(next.length() - 1 - tail)) {
            tail++;
        }
        back.push(new Patch(head, tail, text.substring(head, text.length() - tail)));
        text = next;
    }
}
