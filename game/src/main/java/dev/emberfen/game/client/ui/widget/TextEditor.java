package dev.emberfen.game.client.ui.widget;

import static java.util.Objects.requireNonNull;

import com.jme3.font.BitmapFont;
import com.jme3.input.KeyInput;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.simsilica.lemur.TextField;
import com.simsilica.lemur.component.TextEntryComponent;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.event.KeyAction;
import com.simsilica.lemur.text.DefaultDocumentModel;
import com.simsilica.lemur.text.DocumentModel;
import dev.emberfen.game.client.render.mesh.Colours;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Edits the text of the field that has the keyboard, in a Lemur {@link TextField}. Lemur draws the text and the caret,
 * scrolls sideways and knows the editing keys. This adds what Lemur lacks: select all, the clipboard, commit and cancel.
 */
public final class TextEditor {
    /** Lemur scrolls to the caret by one recursive call for each character, so a far jump would overflow the stack. */
    private static final int LONGEST = 2000;

    /** A Lemur field, and what it was made for. */
    private record View(TextField field, UiStyle style, float width) {}

    private String id = "";
    private String original = "";
    private DocumentModel model = new DefaultDocumentModel();
    private Consumer<String> onCommit = text -> {};
    private boolean allSelected;
    private @Nullable View view;

    public boolean isEditing() {
        return !id.isEmpty();
    }

    public boolean isEditing(String field) {
        return id.equals(field);
    }

    /** Starts with all the text selected. The Lemur field is made at once, as a key may come before the next frame. */
    void begin(String field, String value, Consumer<String> listener, UiStyle style, float width) {
        cancel();
        id = field;
        original = value.replaceAll("\\p{Cntrl}", " ");
        onCommit = listener;
        model = new DefaultDocumentModel(original);
        if (original.length() <= LONGEST) {
            model.end(false);
        } else {
            model.home(false);
        }
        allSelected = true;
        view = new View(newField(style, width), style, width);
    }

    /** Stops editing, and hands the text over if it has changed. */
    public void commit() {
        boolean changed = isEditing() && !text().equals(original);
        cancel();
        if (changed) {
            onCommit.accept(text());
        }
    }

    public void cancel() {
        id = "";
        dropView();
    }

    String text() {
        return model.getText();
    }

    boolean hasSelection() {
        return allSelected && !text().isEmpty();
    }

    void deselect() {
        allSelected = false;
    }

    /** Inserts at the caret, or replaces the selection. */
    public void type(String characters) {
        if (allSelected) {
            model.setText("");
            model.home(false);
        }
        allSelected = false;
        characters
                .chars()
                .filter(each -> !Character.isISOControl(each))
                .limit(Math.max(0, LONGEST - text().length()))
                .forEach(each -> model.insert((char) each));
    }

    /** A key that types no character, by its {@link KeyInput} code. */
    public void pressKey(int key) {
        switch (key) {
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER, KeyInput.KEY_TAB -> commit();
            case KeyInput.KEY_ESCAPE -> cancel();
            case KeyInput.KEY_BACK, KeyInput.KEY_DELETE -> {
                if (allSelected) {
                    type("");
                } else {
                    runLemurAction(key);
                }
            }
            case KeyInput.KEY_LEFT, KeyInput.KEY_RIGHT, KeyInput.KEY_HOME, KeyInput.KEY_END -> {
                deselect();
                if (key != KeyInput.KEY_END || text().length() <= LONGEST) {
                    runLemurAction(key);
                }
            }
            default -> {}
        }
    }

    private void runLemurAction(int key) {
        if (view != null) {
            KeyAction action = new KeyAction(key);
            TextEntryComponent entry = view.field().getControl(GuiControl.class).getComponent(TextField.LAYER_TEXT);
            requireNonNull(entry.getActionMap().get(action)).keyAction(entry, action);
        }
    }

    /** A letter with Ctrl or Command. */
    public void pressShortcut(String letter) {
        switch (letter) {
            case "a" -> allSelected = true;
            case "c" -> GLFW.glfwSetClipboardString(0, text());
            case "v" ->
                type(Objects.requireNonNullElse(GLFW.glfwGetClipboardString(0), "")
                        .strip());
            default -> {}
        }
    }

    /** The Lemur field, brought up to date. It is the same one for as long as the edit, the style and the width last. */
    TextField field(UiStyle style, float width) {
        if (view == null || !view.style().equals(style) || view.width() != width) {
            dropView();
            view = new View(newField(style, width), style, width);
        }
        TextField field = view.field();
        GuiControl control = field.getControl(GuiControl.class);
        // A font holds only the characters that it was baked for.
        BitmapFont font = style.font(text(), Form.TEXT_SIZE);
        if (!font.equals(field.getFont())) {
            field.setFont(font);
            control.invalidate();
        }
        // Lemur shows the caret while the field has the focus.
        if (hasSelection()) {
            control.focusLost();
        } else {
            control.focusGained();
        }
        return field;
    }

    private TextField newField(UiStyle style, float width) {
        TextField field = new TextField(model);
        BitmapFont font = style.font(text(), Form.TEXT_SIZE);
        field.setBackground(null);
        field.setFontSize(font.getPreferredSize());
        field.setFont(font);
        field.setColor(Colours.of(UiStyle.CREAM, 1));
        field.setPreferredWidth((float) Math.max(1, style.pixels(width)));
        field.setPreferredLineCount(1);
        field.setSize(field.getPreferredSize());
        // Lemur centres its caret on the place, where it hides a narrow letter, so ours starts a pixel after it.
        // Setting the width also scrolls the caret into view, and so comes after the size.
        field.setPreferredCursorWidth(0f);
        Geometry caret = (Geometry) field.getChild("cursor");
        caret.setMesh(new Box(
                new Vector3f(1, 0, 0), new Vector3f((float) (1 + Math.max(1, style.pixels(2))), field.getSize().y, 0)));
        caret.getMaterial().setColor("Color", Colours.of(UiStyle.EMBER, 1));
        return field;
    }

    /** Lemur holds on to a field until it has lost the focus. */
    private void dropView() {
        if (view != null) {
            view.field().getControl(GuiControl.class).focusLost();
            view = null;
        }
    }
}
