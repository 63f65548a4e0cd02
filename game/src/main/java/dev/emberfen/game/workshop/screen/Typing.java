package dev.emberfen.game.workshop.screen;

import com.jme3.input.KeyInput;
import com.simsilica.lemur.text.DefaultDocumentModel;
import com.simsilica.lemur.text.DocumentModel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;

/** The field that has the keyboard, if any has. It starts with all its text selected. */
final class Typing {
    private static final float INSET = 7;

    private String field = "";
    private String before = "";
    private DocumentModel text = new DefaultDocumentModel();
    private Consumer<String> commit = none -> {};
    private boolean selected;

    boolean isOn() {
        return !field.isEmpty();
    }

    boolean isIn(String name) {
        return field.equals(name);
    }

    void begin(String name, String value, Consumer<String> then) {
        field = name;
        before = value;
        commit = then;
        text = new DefaultDocumentModel(value);
        text.end(false);
        selected = true;
    }

    /** Hands over what was typed, if that is a change. */
    void end() {
        boolean changed = isOn() && !text.getText().equals(before);
        field = "";
        if (changed) {
            commit.accept(text.getText());
        }
    }

    void type(String characters) {
        if (selected) {
            text = new DefaultDocumentModel();
        }
        selected = false;
        characters.chars().filter(each -> !Character.isISOControl(each)).forEach(each -> text.insert((char) each));
    }

    void press(int key) {
        switch (key) {
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER, KeyInput.KEY_TAB -> end();
            case KeyInput.KEY_ESCAPE -> field = "";
            case KeyInput.KEY_BACK -> erase(text::backspace);
            case KeyInput.KEY_DELETE -> erase(text::delete);
            case KeyInput.KEY_LEFT -> move(text::left);
            case KeyInput.KEY_RIGHT -> move(text::right);
            case KeyInput.KEY_HOME -> move(() -> text.home(false));
            case KeyInput.KEY_END -> move(() -> text.end(false));
            default -> {}
        }
    }

    /** A letter with Ctrl. */
    void command(String letter) {
        switch (letter) {
            case "a" -> selected = true;
            case "c" -> GLFW.glfwSetClipboardString(0, text.getText());
            case "v" ->
                type(Objects.requireNonNullElse(GLFW.glfwGetClipboardString(0), "")
                        .strip());
            default -> {}
        }
    }

    private void erase(Runnable one) {
        if (selected) {
            type("");
        } else {
            one.run();
        }
    }

    private void move(Runnable caret) {
        selected = false;
        caret.run();
    }

    void field(Easel easel, String name, Easel.Box box, String value, Consumer<String> then) {
        UiStyle style = easel.style();
        float room = box.width() - 2 * INSET;
        if (!isIn(name)) {
            easel.plate(new Easel.Hot(name, box, () -> begin(name, value, then), null), Easel.WELL, 0x15111f);
            easel.text(style.clipped(value, Form.SIZE, room), Form.SIZE, UiStyle.CREAM, box.x() + INSET, box.middle());
            return;
        }
        easel.card(new Easel.Box(box.x() - 1, box.y() - 1, box.width() + 2, box.height() + 2), 8, UiStyle.EMBER, 1);
        easel.plate(new Easel.Hot(name, box, () -> selected = false, null), Easel.WELL, Easel.WELL);
        int first = text.getCarat();
        while (first > 0
                && style.widthOf(text.getText().substring(first - 1, text.getCarat()), Form.SIZE) < room - Form.SIZE) {
            first--;
        }
        String shown = style.clipped(text.getText().substring(first), Form.SIZE, room);
        float caret = style.widthOf(text.getText().substring(first, text.getCarat()), Form.SIZE);
        boolean marked = selected && !shown.isEmpty();
        easel.card(
                new Easel.Box(
                        box.x() + INSET + (marked ? -1 : caret),
                        box.y() + 4,
                        marked ? style.widthOf(shown, Form.SIZE) + 2 : 1,
                        box.height() - 8),
                0,
                marked ? Easel.HOVER : UiStyle.EMBER,
                1);
        easel.text(shown, Form.SIZE, UiStyle.CREAM, box.x() + INSET, box.middle());
    }
}
