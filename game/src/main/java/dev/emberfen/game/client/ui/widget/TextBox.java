package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.TextField;
import java.util.List;
import java.util.function.Consumer;

/** Draws a one-line text field of a form: its value as a label, until a click hands it to the {@link TextEditor}. */
record TextBox(LivePage page, String id, float width) {
    private static final float INSET = 7;
    private static final float HEIGHT = Form.BUTTON_HEIGHT;
    private static final int HOVERED = 0x15111f;
    private static final int PLACEHOLDER = 0x6a6488;

    Panel build(String value, String placeholder, Consumer<String> onCommit) {
        TextEditor editor = page.input().editor();
        return editor.isEditing(id)
                ? editing(editor)
                : idle(value, placeholder)
                        .onClick(() -> editor.begin(id, value, onCommit, page.style(), width - 2 * INSET));
    }

    private Widget idle(String value, String placeholder) {
        UiStyle style = page.style();
        return page.reuseWidget(List.of("field", id, width, value, placeholder), () -> {
            String text = value.isEmpty() ? placeholder : value;
            float size = value.isEmpty() ? 12 : Form.TEXT_SIZE;
            Label label = style.label(
                    style.clipped(text, size, width - 2 * INSET), size, value.isEmpty() ? PLACEHOLDER : UiStyle.CREAM);
            return page.newWidget(id, width, HEIGHT, ButtonColours.inset(HOVERED))
                    .add(label, Align.LEFT, INSET, 0);
        });
    }

    private Panel editing(TextEditor editor) {
        UiStyle style = page.style();
        float room = width - 2 * INSET;
        TextField field = editor.field(style, room);
        float selected = editor.hasSelection() ? Math.min(room, style.widthOf(editor.text(), Form.TEXT_SIZE)) : 0;
        Widget box = page.reuseWidget(List.of("editing", field, selected), () -> {
                    Widget widget = page.newWidget(id, width, HEIGHT, ButtonColours.inset(UiStyle.INSET));
                    if (selected > 0) {
                        widget.add(style.card(selected + 2, HEIGHT - 8, 0, UiStyle.HOVER, 1), Align.LEFT, INSET - 1, 0);
                    }
                    return widget.add(field, Align.LEFT, INSET, 0);
                })
                .onClick(editor::deselect);
        return page.reuse(
                List.of("outline", box),
                () -> style.layouts()
                        .cell(width, HEIGHT, Align.CENTRE, style.card(width + 2, HEIGHT + 2, 8, UiStyle.EMBER, 1))
                        .add(box, Align.CENTRE));
    }
}
