package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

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
                : idle(value, placeholder).onClick(() -> editor.begin(id, value, onCommit));
    }

    private Widget idle(String value, String placeholder) {
        UiStyle style = page.style();
        return page.reuseWidget(List.of("field", id, width, value, placeholder), () -> {
            String text = value.isEmpty() ? placeholder : value;
            float size = value.isEmpty() ? 12 : Form.TEXT_SIZE;
            Label label = style.label(
                    style.clipped(text, size, width - 2 * INSET), size, value.isEmpty() ? PLACEHOLDER : UiStyle.CREAM);
            return field(HOVERED).add(label, Align.LEFT, INSET, 0);
        });
    }

    private Widget field(int hovered) {
        Widget widget = page.newWidget(id, width, HEIGHT, ButtonColours.inset(hovered));
        widget.isField = true;
        return widget;
    }

    private float widthOf(String text) {
        return page.style().widthOf(text, Form.TEXT_SIZE);
    }

    private Panel editing(TextEditor editor) {
        UiStyle style = page.style();
        TextBuffer buffer = editor.buffer();
        Predicate<String> fits = text -> widthOf(text) <= width - 2 * INSET;
        int first = editor.firstShown(fits);
        String rest = buffer.text().substring(first);
        String shown = rest.substring(0, (int) IntStream.rangeClosed(1, rest.length())
                .takeWhile(length -> fits.test(rest.substring(0, length)))
                .count());
        Function<Integer, Float> placeOf =
                index -> INSET + widthOf(shown.substring(0, Math.max(0, Math.min(shown.length(), index - first))));
        float from = placeOf.apply(buffer.start());
        float to = placeOf.apply(buffer.end());
        float caret = placeOf.apply(buffer.caret());
        Widget box = page.reuseWidget(List.of("editing", id, width, shown, from, to, caret), () -> {
                    Widget widget = field(UiStyle.INSET);
                    if (to > from) {
                        widget.add(style.card(to - from, HEIGHT - 8, 0, UiStyle.HOVER, 1), Align.LEFT, from, 0);
                    }
                    return widget.add(style.label(shown, Form.TEXT_SIZE, UiStyle.CREAM), Align.LEFT, INSET, 0)
                            .add(style.card(1.5f, HEIGHT - 8, 0, UiStyle.EMBER, 1), Align.LEFT, caret, 0);
                })
                .onHold(editor::press)
                .onDrag((across, down) -> editor.pointAt(indexAt(across * width, editor, fits)));
        return page.reuse(
                List.of("outline", box),
                () -> style.layouts()
                        .cell(width, HEIGHT, Align.CENTRE, style.card(width + 2, HEIGHT + 2, 8, UiStyle.EMBER, 1))
                        .add(box, Align.CENTRE));
    }

    /** Past either end it goes on into what is scrolled away. */
    private int indexAt(float x, TextEditor editor, Predicate<String> fits) {
        String text = editor.buffer().text();
        int first = editor.firstShown(fits);
        int index = x < 0 ? Math.max(0, first - 1) : first;
        float left = INSET;
        while (index < text.length() && left + widthOf(text.substring(index, index + 1)) / 2 < x) {
            left += widthOf(text.substring(index, index + 1));
            index++;
        }
        return index;
    }
}
