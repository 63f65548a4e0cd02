package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Container;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.style.ElementId;

/** A container of a fixed size whose children are drawn one over another. Offsets are in points. */
public final class StackPanel extends Container {
    private final float scale;

    StackPanel(UiStyle style, float width, float height) {
        super(new StackLayout(), false, new ElementId(ELEMENT_ID), null);
        scale = style.scale();
        setPreferredSize(style.size(width, height));
    }

    public StackPanel add(Panel child, Align align) {
        return add(child, align, 0, 0);
    }

    public StackPanel add(Panel child, Align align, float right, float down) {
        addChild(child, new StackLayout.Anchor(align, right * scale, down * scale));
        return this;
    }
}
