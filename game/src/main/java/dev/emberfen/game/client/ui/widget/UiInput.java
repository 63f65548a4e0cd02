package dev.emberfen.game.client.ui.widget;

import dev.emberfen.game.client.audio.UiSound;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns pointer, key and pad input into the hover, focus, presses, drags and scrolling of a page's widgets. */
public final class UiInput {
    /** Which widget of a page is highlighted. */
    public enum Mode {
        /** One always has the focus, which pointer, keys and pad all move. No click reaches the world. */
        MENU,
        /** None, as in play. */
        HUD,
        /** The one under the pointer, as in the workshop. */
        HOVER
    }

    /** The bounds are kept because the page may be rebuilt while the button is down. */
    private record Press(Widget widget, Rect bounds) {}

    private final Consumer<UiSound> sound;
    private final TextEditor editor = new TextEditor();
    private Page page = new Page();
    private Mode mode = Mode.HUD;
    private @Nullable Widget highlighted;
    private @Nullable Press press;
    private float x = -1;
    private float y = -1;

    public UiInput(Consumer<UiSound> sound) {
        this.sound = sound;
    }

    public TextEditor editor() {
        return editor;
    }

    /** Call whenever a page has been built or changed. In a menu, the focus goes to the widget with the id given. */
    public void show(Page shown, Mode shownAs, String focus) {
        page = shown;
        mode = shownAs;
        Optional<Widget> first = switch (mode) {
            case MENU -> page.findOrDefault(focus);
            case HUD -> Optional.empty();
            case HOVER -> page.widgetAt(x, y);
        };
        highlight(first.orElse(null));
    }

    /** The id of the focused or hovered widget; empty if there is none. */
    public String highlightedId() {
        return highlighted == null ? "" : highlighted.id();
    }

    /** Whether the pointer is over a panel that hides the world. */
    public boolean isOverPanel() {
        return page.blockerAt(x, y).isPresent();
    }

    public boolean isOverWidget() {
        return page.widgetAt(x, y).isPresent();
    }

    /** Whether a widget is held down. */
    public boolean isPressing() {
        return press != null;
    }

    private void highlight(@Nullable Widget widget) {
        if (!Objects.equals(widget, highlighted)) {
            Optional.ofNullable(highlighted).ifPresent(old -> old.setHighlighted(false));
            Optional.ofNullable(widget).ifPresent(next -> next.setHighlighted(true));
            highlighted = widget;
        }
    }

    private void focus(Widget widget) {
        if (mode == Mode.MENU && !widget.equals(highlighted)) {
            highlight(widget);
            sound.accept(UiSound.MOVE);
        }
    }

    /** An arrow key or the pad's directions; y runs down. */
    public void move(int dx, int dy) {
        Widget from = highlighted;
        if (from != null && dx != 0 && from.adjust != null) {
            from.adjust.accept(dx);
            sound.accept(from.sound);
        } else if (from != null) {
            page.neighbour(from, dx, dy).ifPresent(this::focus);
        }
    }

    /** Clicks the highlighted widget. */
    public void accept() {
        if (highlighted != null) {
            sound.accept(highlighted.sound);
            highlighted.click.run();
        }
    }

    /** Commits the field that is being edited, and goes on to the next or the last that is in view. */
    public void nextField(int by) {
        List<Widget> fields =
                page.widgets().stream().filter(widget -> widget.isField).toList();
        int next = fields.stream().map(Widget::id).toList().indexOf(editor.id()) + by;
        editor.commit();
        if (next >= 0 && next < fields.size()) {
            fields.get(next).click.run();
        }
    }

    public void switchTab(int by) {
        page.switchTab(by);
    }

    /** In pixels from the window's bottom left. */
    public void pointAt(float toX, float toY) {
        boolean moved = toX != x || toY != y;
        x = toX;
        y = toY;
        if (press != null) {
            drag(press);
        } else if (moved && mode == Mode.HOVER) {
            highlight(page.widgetAt(x, y).orElse(null));
        } else if (moved) {
            page.widgetAt(x, y).ifPresent(this::focus);
        }
    }

    /** Scrolls the panel under the pointer, by any fraction of a notch. */
    public void scroll(float notches) {
        page.blockerAt(x, y).ifPresent(wheel -> wheel.accept(notches));
    }

    /** The left button went down or came up. Returns whether the page took it. */
    public boolean click(boolean down) {
        return (down ? press() : release()) || mode == Mode.MENU;
    }

    private boolean press() {
        Optional<Widget> hit = page.widgetAt(x, y);
        if (hit.filter(widget -> editor.isEditing(widget.id())).isEmpty()) {
            editor.commit();
        }
        press = hit.map(widget -> new Press(widget, page.boundsOf(widget))).orElse(null);
        Press started = press;
        if (started != null) {
            started.widget().hold.accept(true);
            focus(started.widget());
            drag(started);
        }
        return started != null;
    }

    private boolean release() {
        Press ended = press;
        press = null;
        if (ended == null) {
            return false;
        }
        ended.widget().hold.accept(false);
        // The action is taken from the page as it is now, which may have changed since the press.
        page.widgetAt(x, y).filter(now -> now.id().equals(ended.widget().id())).ifPresent(now -> {
            sound.accept(now.sound);
            if (now.adjust != null && now.stepsBack.test(across(ended.bounds()))) {
                now.adjust.accept(-1);
            } else {
                now.click.run();
            }
        });
        return true;
    }

    private void drag(Press held) {
        held.widget()
                .drag
                .dragged(
                        across(held.bounds()),
                        (-y - held.bounds().y()) / held.bounds().height());
    }

    private float across(Rect bounds) {
        return (x - bounds.x()) / bounds.width();
    }
}
