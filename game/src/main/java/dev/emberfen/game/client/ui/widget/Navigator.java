package dev.emberfen.game.client.ui.widget;

import dev.emberfen.game.client.audio.UiSound;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves the choice about a page and uses what is chosen, for pointer, keys and pad alike. */
public final class Navigator {
    private final Consumer<UiSound> sound;
    private Page page = new Page();
    private boolean modal;
    private @Nullable Widget chosen;
    private @Nullable Widget pressed;
    private float x = -1;
    private float y = -1;

    public Navigator(Consumer<UiSound> sound) {
        this.sound = sound;
    }

    /** A page that is not {@code modal}, as in play, has no choice and takes only the clicks that hit something. */
    public void show(Page next, boolean isModal, String choice) {
        page = next;
        modal = isModal;
        chosen = isModal
                ? page.find(choice)
                        .or(() -> page.find(page.first))
                        .or(() -> page.widgets.stream().findFirst())
                        .orElse(null)
                : null;
        page.widgets.forEach(widget -> widget.highlight.accept(widget == chosen));
    }

    public String choice() {
        return chosen == null ? "" : chosen.id;
    }

    private void choose(Widget widget) {
        if (widget != chosen && chosen != null) {
            chosen.highlight.accept(false);
            chosen = widget;
            widget.highlight.accept(true);
            sound.accept(UiSound.MOVE);
        }
    }

    public void move(int dx, int dy) {
        Widget from = chosen;
        if (from != null && dx != 0 && from.adjust != null) {
            from.adjust.accept(dx);
            sound.accept(from.cue);
        } else if (from != null) {
            page.next(from, dx, dy).ifPresent(this::choose);
        }
    }

    public void accept() {
        if (chosen != null) {
            sound.accept(chosen.cue);
            chosen.accept.run();
        }
    }

    public void turn(int by) {
        page.turn.accept(by);
    }

    /** In the window's points. */
    public void pointAt(float toX, float toY) {
        boolean moved = toX != x || toY != y;
        x = toX;
        y = toY;
        if (pressed != null) {
            drag(pressed);
        } else if (moved) {
            page.at(x, y).ifPresent(this::choose);
        }
    }

    /** What was pressed is kept, and not looked up again, as its page may be laid out anew while it is held. */
    public boolean click(boolean down) {
        Widget widget = down ? page.at(x, y).orElse(null) : pressed;
        pressed = down ? widget : null;
        if (widget == null) {
            return modal;
        }
        widget.hold.accept(down);
        if (down) {
            choose(widget);
            drag(widget);
        } else if (widget.contains(x, y) && page.find(widget.id).isPresent()) {
            sound.accept(widget.cue);
            if (widget.adjust != null && widget.backward.test((x - widget.x) / widget.width)) {
                widget.adjust.accept(-1);
            } else {
                widget.accept.run();
            }
        }
        return true;
    }

    private void drag(Widget widget) {
        if (widget.drag != null) {
            widget.drag.accept((x - widget.x) / widget.width, (y - widget.y) / widget.height);
        }
    }
}
