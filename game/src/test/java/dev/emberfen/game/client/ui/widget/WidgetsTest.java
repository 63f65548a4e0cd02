package dev.emberfen.game.client.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.KeyInput;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.text.Typefaces;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The widget layer on real Lemur panels, without a window. */
@Timeout(60)
class WidgetsTest {

    private static final Rect AREA = new Rect(10, 10, 300, 200);

    private final Fonts fonts = new Fonts(HeadlessUi.ASSETS, new Typefaces());
    private final UiInput input = new UiInput(sound -> {});
    private final List<String> done = new ArrayList<>();
    private UiStyle style = UiStyle.of(fonts, new LruCache<>(), 1280, 720, 1);
    private final LivePage page = new LivePage(style, input);

    @BeforeAll
    static void startLemur() {
        HeadlessUi.start();
    }

    private void frame(Consumer<Form> content) {
        page.begin(style);
        page.placeForm("form", AREA, content);
        page.end();
        page.node().updateLogicalState(0);
    }

    private Panel named(String id) {
        return (Panel) page.node().getChild(id);
    }

    private void pointAt(String id) {
        Vector3f corner = named(id).getWorldTranslation();
        input.pointAt(corner.x + 3, corner.y - 3);
    }

    private void click(String id) {
        pointAt(id);
        input.click(true);
        input.click(false);
    }

    private void longList(Form form) {
        IntStream.range(0, 500)
                .forEach(i -> form.gridButton(1, "row." + i, "Row " + i, false, () -> done.add("row " + i)));
    }

    @Test
    void onlyWhatHasChangedIsMadeAgain() {
        Consumer<String> show = note -> frame(form -> {
            form.button("go", "Go", () -> done.add(note));
            form.note(note);
        });
        show.accept("one");
        List<Panel> before = page.node().descendantMatches(Panel.class);
        Panel button = named("go");
        show.accept("one");
        assertThat(page.node().descendantMatches(Panel.class)).isEqualTo(before);

        show.accept("two");
        assertThat(named("go")).isSameAs(button);
        assertThat(page.node().descendantMatches(Label.class))
                .extracting(Label::getText)
                .contains("two")
                .doesNotContain("one");
        click("go");
        assertThat(done).as("a reused button has this frame's action").containsExactly("two");
    }

    @Test
    void aListScrollsByPartsOfANotchAndMakesOnlyTheRowsInView() {
        frame(this::longList);
        assertThat(page.node().descendantMatches(Widget.class)).hasSize(6);
        float top = named("row.2").getWorldTranslation().y;
        pointAt("row.2");
        input.scroll(-0.25f);
        frame(this::longList);
        assertThat(named("row.2").getWorldTranslation().y).isEqualTo(top + 15);

        input.scroll(-10_000);
        frame(this::longList);
        click("row.499");
        assertThat(done).containsExactly("row 499");
    }

    @Test
    void aPressIsNoClickIfItEndsElsewhereOrABackgroundCoversTheButton() {
        frame(this::longList);
        pointAt("row.0");
        input.click(true);
        pointAt("row.1");
        input.click(false);
        assertThat(input.isOverPanel()).isTrue();

        page.begin(style);
        page.placeForm("form", AREA, this::longList);
        page.placeBackground(new Rect(0, 0, 1280, 720), 1, UiStyle.INK, 0.5f);
        page.end();
        click("row.1");
        assertThat(done).isEmpty();
        assertThat(input.highlightedId()).isEmpty();
    }

    @Test
    void theFocusMovesThroughAGridAndWrapsRound() {
        Page menu = new Page();
        List<Widget> buttons = List.of("a", "b", "c", "d").stream()
                .map(id -> new Widget(style, id, 80, 30, 5, ButtonColours.menu(UiStyle.SLATE, 1))
                        .onClick(() -> done.add(id)))
                .toList();
        style.put(style.layouts().grid(2, 8, 8, buttons), 100, 100, menu.node());
        input.show(menu, UiInput.Mode.MENU, "");
        input.accept();
        for (int[] way : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, 1}}) {
            input.move(way[0], way[1]);
            input.accept();
        }
        assertThat(done).containsExactly("a", "b", "d", "c", "a");
    }

    @Test
    void aFieldIsEditedAcrossAResizeAndCommittedByAClickElsewhere() {
        Consumer<Form> content = form -> form.field("name", "Name", "old", done::add);
        TextEditor editor = input.editor();
        frame(content);
        click("name");
        editor.type("ac\u4e2dx");
        editor.pressKey(KeyInput.KEY_BACK, false, false);
        editor.pressKey(KeyInput.KEY_HOME, false, false);
        editor.pressKey(KeyInput.KEY_RIGHT, false, false);
        style = UiStyle.of(fonts, new LruCache<>(), 1920, 1080, 1);
        frame(content);
        editor.type("b");
        frame(content);
        Label field = page.node().descendantMatches(Label.class).stream()
                .filter(label -> label.getText().startsWith("a"))
                .findFirst()
                .orElseThrow();
        assertThat(field.getText()).isEqualTo("abc\u4e2d");
        assertThat(field.getFont().getCharSet().getCharacter('\u4e2d')).isNotNull();
        assertThat(done).isEmpty();

        input.pointAt(1000, 10);
        input.click(true);
        assertThat(done).containsExactly("abc\u4e2d");
        assertThat(editor.isEditing()).isFalse();
    }

    @Test
    void aHugeValueOrPasteDoesNotCrashAndEscapeDiscardsIt() {
        Consumer<Form> content = form -> form.field("name", "", "w".repeat(20_000), done::add);
        TextEditor editor = input.editor();
        frame(content);
        click("name");
        frame(content);
        editor.pressKey(KeyInput.KEY_END, false, false);
        frame(content);
        editor.pressShortcut("a");
        editor.type("x".repeat(20_000));
        frame(content);
        assertThat(editor.textOf("name", "")).isEqualTo("x".repeat(2000));
        editor.pressKey(KeyInput.KEY_ESCAPE, false, false);
        assertThat(editor.isEditing()).isFalse();
        assertThat(done).isEmpty();
    }
}
