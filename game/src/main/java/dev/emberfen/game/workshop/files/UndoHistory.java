package dev.emberfen.game.workshop.files;

import java.util.ArrayDeque;
import java.util.Deque;

/** A text with all its earlier and undone versions. Only what differs is kept, so there need be no limit. */
final class UndoHistory {
    /** Puts {@code middle} in place of all but the first {@code head} and the last {@code tail} characters. */
    private record Patch(int head, int tail, String middle) {}

    private final Deque<Patch> earlier = new ArrayDeque<>();
    private final Deque<Patch> undone = new ArrayDeque<>();
    private String text;

    UndoHistory(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    void set(String changed) {
        if (!changed.equals(text)) {
            undone.clear();
            go(changed, earlier);
        }
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void undo() {
        step(earlier, undone);
    }

    void redo() {
        step(undone, earlier);
    }

    private void step(Deque<Patch> from, Deque<Patch> back) {
        if (!from.isEmpty()) {
            Patch patch = from.pop();
            go(text.substring(0, patch.head()) + patch.middle() + text.substring(text.length() - patch.tail()), back);
        }
    }

    private void go(String next, Deque<Patch> back) {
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
