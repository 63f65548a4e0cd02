package dev.emberfen.game.client.ui.widget;

import com.jme3.input.KeyInput;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.lwjgl.glfw.GLFW;

/** Holds the field that has the keyboard, and turns keys and the pointer into edits of it. Lemur's own field cannot select. */
public final class TextEditor {
    private static final long DOUBLE_CLICK_NANOS = 400_000_000;

    private String id = "";
    private String original = "";
    private TextBuffer buffer = new TextBuffer("");
    private Consumer<String> onCommit = text -> {};
    private int firstShown;
    private long pressedAt;
    private int pressedIndex = -1;
    private boolean isFreshPress;
    private boolean isDragging;

    public boolean isEditing() {
        return !id.isEmpty();
    }

    public boolean isEditing(String field) {
        return id.equals(field);
    }

    String id() {
        return id;
    }

    /** What a field says at this moment, for what follows the typing. */
    public String textOf(String field, String committed) {
        return isEditing(field) ? buffer.text() : committed;
    }

    /** Starts with all the text selected. */
    void begin(String field, String value, Consumer<String> listener) {
        id = field;
        original = value.replaceAll("\\p{Cntrl}", " ");
        onCommit = listener;
        buffer = new TextBuffer(original);
        firstShown = 0;
        pressedIndex = -1;
    }

    /** Stops editing, and hands the text over if it has changed. */
    public void commit() {
        boolean changed = isEditing() && !buffer.text().equals(original);
        cancel();
        if (changed) {
            onCommit.accept(buffer.text());
        }
    }

    public void cancel() {
        id = "";
    }

    TextBuffer buffer() {
        return buffer;
    }

    /** Scrolls the caret into view, and returns the index of the first character that shows. */
    int firstShown(Predicate<String> fits) {
        String text = buffer.text();
        firstShown = Math.min(firstShown, buffer.caret());
        while (!fits.test(text.substring(firstShown, buffer.caret()))) {
            firstShown++;
        }
        while (firstShown > 0 && fits.test(text.substring(firstShown - 1))) {
            firstShown--;
        }
        return firstShown;
    }

    void press(boolean down) {
        isFreshPress = down;
    }

    /** The pointer is held at a place in the text. A press puts the caret there, a second takes the word, and a drag selects. */
    void pointAt(int index) {
        if (isFreshPress) {
            long now = System.nanoTime();
            isDragging = index != pressedIndex || now - pressedAt > DOUBLE_CLICK_NANOS;
            buffer.moveTo(index, false);
            if (!isDragging) {
                buffer.selectWord();
            }
            pressedAt = now;
            pressedIndex = index;
            isFreshPress = false;
        } else if (isDragging) {
            buffer.moveTo(index, true);
        }
    }

    public void type(String characters) {
        buffer.type(characters);
    }

    /** A key that types no character, by its {@link KeyInput} code. */
    public void pressKey(int key, boolean shift, boolean ctrl) {
        switch (key) {
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER -> commit();
            case KeyInput.KEY_ESCAPE -> cancel();
            case KeyInput.KEY_BACK -> buffer.delete(-1, ctrl);
            case KeyInput.KEY_DELETE -> buffer.delete(1, ctrl);
            case KeyInput.KEY_LEFT -> buffer.step(-1, ctrl, shift);
            case KeyInput.KEY_RIGHT -> buffer.step(1, ctrl, shift);
            case KeyInput.KEY_HOME -> buffer.moveTo(0, shift);
            case KeyInput.KEY_END -> buffer.moveTo(buffer.text().length(), shift);
            default -> {}
        }
    }

    /** A letter with Ctrl or Command. Undo brings back the text that the field had. */
    public void pressShortcut(String letter) {
        switch (letter) {
            case "a" -> buffer.selectAll();
            case "c" -> copy();
            case "x" -> {
                copy();
                buffer.type("");
            }
            case "v" ->
                buffer.type(Objects.requireNonNullElse(GLFW.glfwGetClipboardString(0), "")
                        .replaceFirst("\\R+$", ""));
            case "z" -> buffer = new TextBuffer(original);
            default -> {}
        }
    }

    private void copy() {
        if (!buffer.selected().isEmpty()) {
            GLFW.glfwSetClipboardString(0, buffer.selected());
        }
    }
}
