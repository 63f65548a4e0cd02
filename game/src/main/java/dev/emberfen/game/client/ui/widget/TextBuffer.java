package dev.emberfen.game.client.ui.widget;

import java.text.BreakIterator;
import java.util.Locale;

/** One line of text with a caret, and a selection between that and an anchor. */
final class TextBuffer {
    private static final int LONGEST = 2000;

    private String text;
    private int anchor;
    private int caret;

    /** With all of it selected. */
    TextBuffer(String text) {
        this.text = text;
        selectAll();
    }

    String text() {
        return text;
    }

    int caret() {
        return caret;
    }

    int start() {
        return Math.min(anchor, caret);
    }

    int end() {
        return Math.max(anchor, caret);
    }

    String selected() {
        return text.substring(start(), end());
    }

    void selectAll() {
        anchor = 0;
        caret = text.length();
    }

    void selectWord() {
        moveTo(next(1, true), false);
        moveTo(next(-1, true), true);
    }

    /** If {@code extending}, the anchor stays. */
    void moveTo(int index, boolean extending) {
        caret = index;
        anchor = extending ? anchor : caret;
    }

    /** Left or right, as -1 or 1. A plain step out of a selection goes to that end of it. */
    void step(int way, boolean byWord, boolean extending) {
        boolean leaving = !extending && !byWord && anchor != caret;
        moveTo(leaving ? (way < 0 ? start() : end()) : next(way, byWord), extending);
    }

    private int next(int way, boolean byWord) {
        BreakIterator breaks =
                byWord ? BreakIterator.getWordInstance(Locale.ROOT) : BreakIterator.getCharacterInstance(Locale.ROOT);
        breaks.setText(text);
        int at = caret;
        do {
            int from = at;
            at = way < 0 ? breaks.preceding(from) : breaks.following(from);
            if (at == BreakIterator.DONE) {
                return from;
            } else if (!text.substring(Math.min(from, at), Math.max(from, at)).isBlank()) {
                break;
            }
        } while (byWord);
        return at;
    }

    /** Deletes the selection, or else what lies to one side of the caret. */
    void delete(int way, boolean byWord) {
        if (anchor == caret) {
            step(way, byWord, true);
        }
        type("");
    }

    /** Replaces the selection. A line break or a tab becomes a space. */
    void type(String characters) {
        String clean = characters.replaceAll("\\R|\\t", " ").replaceAll("\\p{Cntrl}", "");
        int room = Math.max(0, LONGEST - text.length() + end() - start());
        String typed = clean.substring(0, Math.min(room, clean.length()));
        int from = start();
        text = text.substring(0, from) + typed + text.substring(end());
        moveTo(from + typed.length(), false);
    }
}
