package dev.emberfen.game.client.ui.widget;

import dev.emberfen.game.client.audio.UiSound;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A part of a screen that can be chosen and used. Its place is in the window's points. Each setter returns it. */
public final class Widget {
    public final String id;
    final float x;
    final float y;
    final float width;
    public final float height;

    /** Shows whether it is the chosen one. */
    Consumer<Boolean> highlight = chosen -> {};

    Runnable accept = () -> {};
    /** Left and right, for what has a value; null to have those move the choice. */
    public @Nullable IntConsumer adjust;
    /** The pointer, in shares of its width and height, from going down on it until it is let go. */
    public @Nullable BiConsumer<Float, Float> drag;

    /** Whether a click this far across it turns its value back, and not on. */
    public Predicate<Float> backward = across -> false;

    public Consumer<Boolean> hold = down -> {};
    UiSound cue = UiSound.ACCEPT;

    Widget(String id, float x, float y, float width, float height) {
        this.id = id;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }

    /** How far another is in a direction, with what is off to the side counting more; infinity if it is not that way. */
    float distanceTo(Widget other, int dx, int dy) {
        float along =
                dx * (other.x + other.width / 2 - x - width / 2) + dy * (other.y + other.height / 2 - y - height / 2);
        float aside = dx == 0 ? gap(x, width, other.x, other.width) : gap(y, height, other.y, other.height);
        float beyond = dx == 0 ? gap(y, height, other.y, other.height) : gap(x, width, other.x, other.width);
        boolean thatWay = along > 1 && (beyond > 0 || aside == 0);
        float offCentre = Math.abs(dx == 0 ? other.x - x : other.y - y);
        return thatWay ? beyond + 2 * aside + 0.05f * (offCentre + along) : Float.POSITIVE_INFINITY;
    }

    private static float gap(float start, float length, float otherStart, float otherLength) {
        return Math.max(0, Math.max(otherStart - start - length, start - otherStart - otherLength));
    }

    public Widget onAccept(Runnable action) {
        accept = action;
        return this;
    }

    public Widget onHighlight(Consumer<Boolean> more) {
        highlight = highlight.andThen(more);
        return this;
    }

    public Widget sounding(UiSound other) {
        cue = other;
        return this;
    }
}
