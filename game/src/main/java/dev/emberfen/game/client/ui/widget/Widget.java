package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Button;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.style.ElementId;
import dev.emberfen.game.client.audio.UiSound;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Anything that can be pressed: a button, a slider, a row of the options or a text field. It is a Lemur button whose name
 * is its id, and {@link UiInput} calls its handlers. Its text is a label of its own, so that it sits on whole pixels.
 */
public final class Widget extends Button {
    /** Is told where the pointer is, in shares of the widget's width and height, which may be outside 0 to 1. */
    public interface DragListener {
        void dragged(float across, float down);
    }

    private final float scale;
    private final ButtonColours colours;
    private final StackLayout layout = new StackLayout();
    private final List<Consumer<Boolean>> highlightListeners = new ArrayList<>();

    Runnable click = () -> {};

    @Nullable
    IntConsumer adjust;

    Predicate<Float> stepsBack = across -> false;
    DragListener drag = (across, down) -> {};
    Consumer<Boolean> hold = down -> {};
    UiSound sound = UiSound.ACCEPT;
    boolean isField;

    public Widget(UiStyle style, String id, float width, float height, float radius, ButtonColours colours) {
        super("", false, new ElementId(ELEMENT_ID), null);
        this.colours = colours;
        scale = style.scale();
        setName(id);
        getControl(GuiControl.class).setLayout(layout);
        style.setRoundedBackground(this, width, height, radius, colours.fill(), colours.opacity());
    }

    public String id() {
        return getName();
    }

    /** Adds a child that keeps its own colour, {@code right} points from where it is aligned. */
    public Widget add(Panel child, Align align, float right, float down) {
        layout.addChild(child, new StackLayout.Anchor(align, right * scale, down * scale));
        return this;
    }

    /** Adds a label or a shape that takes the content colour, and so changes with the highlight. */
    public Widget addContent(Panel child, Align align, float right) {
        UiStyle.setColour(child, colours.content());
        return add(child, align, right, 0)
                .onHighlight(on -> UiStyle.setColour(child, on ? colours.highlightContent() : colours.content()));
    }

    void setHighlighted(boolean on) {
        UiStyle.tint(this, on ? colours.highlightFill() : colours.fill(), on ? 1 : colours.opacity());
        highlightListeners.forEach(listener -> listener.accept(on));
    }

    /** Adds a listener. The other handlers replace the one before, so a reused widget can be given them in every frame. */
    public Widget onHighlight(Consumer<Boolean> listener) {
        highlightListeners.add(listener);
        return this;
    }

    /** A click, Enter, or the pad's accept button. */
    public Widget onClick(Runnable action) {
        click = action;
        return this;
    }

    /** Left and right step its value by -1 and 1, and no longer move the focus. */
    public Widget onAdjust(IntConsumer step) {
        adjust = step;
        return this;
    }

    /** A click at these shares of its width steps its value back, in place of the click action. */
    public Widget stepsBackAt(Predicate<Float> across) {
        stepsBack = across;
        return this;
    }

    /** Called from the press until the release. */
    public Widget onDrag(DragListener listener) {
        drag = listener;
        return this;
    }

    /** Told true at the press and false at the release, wherever the pointer then is. */
    public Widget onHold(Consumer<Boolean> listener) {
        hold = listener;
        return this;
    }

    public Widget withSound(UiSound played) {
        sound = played;
        return this;
    }
}
