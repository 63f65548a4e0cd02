package dev.emberfen.game.client.ui.widget;

import com.jme3.math.FastMath;
import com.jme3.scene.Node;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A page whose owner describes it again in every frame, between {@link #begin} and {@link #end}, and so never has to
 * track what has changed. Panels that look as they did in the last frame are reused. Lengths are in points.
 */
public final class LivePage {
    private static final float BUTTON_RADIUS = 7;
    private static final float THUMB_WIDTH = 10;

    private record Placed(Panel panel, float x, float y) {}

    private final Page page = new Page();
    private final PanelCache cache = new PanelCache();
    private final Map<String, ScrollPanel> scrollPanels = new HashMap<>();
    private final Map<Panel, Consumer<Float>> blockers = new HashMap<>();
    private final UiInput input;
    private List<Placed> placed = new ArrayList<>();
    private List<Placed> shown = List.of();
    private UiStyle style;

    public LivePage(UiStyle style, UiInput input) {
        this.style = style;
        this.input = input;
    }

    public Node node() {
        return page.node();
    }

    public UiStyle style() {
        return style;
    }

    public UiInput input() {
        return input;
    }

    public boolean isHovered(String id) {
        return input.highlightedId().equals(id);
    }

    public void begin(UiStyle current) {
        if (!current.equals(style)) {
            cache.clear();
        }
        style = current;
        cache.nextFrame();
        placed = new ArrayList<>();
        blockers.clear();
    }

    public void end() {
        if (!placed.equals(shown)) {
            page.clear();
            placed.forEach(each -> style.put(each.panel(), each.x(), each.y(), page.node()));
            blockers.forEach(page::block);
            shown = placed;
            input.show(page, UiInput.Mode.HOVER, "");
        }
    }

    /** By its top left corner, over all that has been placed so far. */
    public void place(Panel panel, float x, float y) {
        placed.add(new Placed(panel, x, y));
    }

    void placeBlocker(Panel panel, float x, float y, Consumer<Float> wheel) {
        place(panel, x, y);
        blockers.put(panel, wheel);
    }

    /** Places a background that the pointer does not go through. */
    public void placeBackground(Rect area, float radius, int colour, float opacity) {
        Panel card = reuse(
                List.of("background", area, radius, colour, opacity),
                () -> style.card(area.width(), area.height(), radius, colour, opacity));
        placeBlocker(card, area.x(), area.y(), notches -> {});
    }

    /** Places a scrolling panel that holds a form. It keeps its scroll position under its id. */
    public void placeForm(String id, Rect area, Consumer<Form> content) {
        fill(id, area, content).place(area);
    }

    /** The same, but no higher than its content. */
    public void placeFittedForm(String id, Rect largest, Consumer<Form> content) {
        ScrollPanel panel = fill(id, largest, content);
        panel.place(
                new Rect(largest.x(), largest.y(), largest.width(), Math.min(largest.height(), panel.fullHeight())));
    }

    private ScrollPanel fill(String id, Rect area, Consumer<Form> content) {
        ScrollPanel panel = scrollPanels.computeIfAbsent(id, absent -> new ScrollPanel(this));
        panel.clear();
        Form form = new Form(this, panel, area.width() - 2 * ScrollPanel.PADDING);
        content.accept(form);
        form.newLine();
        return panel;
    }

    /**
     * The panel that the last frame had under this key, or else a new one. The key must hold all that the maker reads.
     * Children that are themselves reused are asked for first, outside the maker, and go in the key.
     */
    public Panel reuse(List<Object> key, Supplier<Panel> maker) {
        return cache.get(Panel.class, key, maker);
    }

    /** As {@link #reuse}. Set the handlers on the result, in every frame, so that they are never stale. */
    public Widget reuseWidget(List<Object> key, Supplier<Widget> maker) {
        return cache.get(Widget.class, key, maker).withSound(UiSound.MOVE);
    }

    public Panel row(float gap, List<? extends Panel> children) {
        return reuse(List.of("row", gap, children), () -> style.layouts().row(gap, children));
    }

    /** One line, at the left of a space of this size, and cut short if it does not fit. */
    public Panel text(String text, float size, int colour, float width, float height) {
        return reuse(
                List.of("text", text, size, colour, width, height),
                () -> style.layouts()
                        .cell(width, height, Align.LEFT, style.label(style.clipped(text, size, width), size, colour)));
    }

    public Widget button(String id, String text, float width, float height, ButtonColours colours) {
        return reuseWidget(List.of("button", id, text, width, height, colours), () -> {
            String fitted = style.clipped(text, Form.TEXT_SIZE, width - 6);
            // Centred by its letters' advances, as the label's own width includes the last letter's padding.
            float left = (width - style.widthOf(fitted, Form.TEXT_SIZE)) / 2;
            return newWidget(id, width, height, colours)
                    .addContent(style.label(fitted, Form.TEXT_SIZE, colours.content()), Align.LEFT, left);
        });
    }

    Widget newWidget(String id, float width, float height, ButtonColours colours) {
        return new Widget(style, id, width, height, BUTTON_RADIUS, colours);
    }

    /** Its value, and those that it hands to {@code onDrag}, run from 0 to 1. */
    public Panel slider(String id, float width, float value, Consumer<Float> onDrag) {
        Widget track = reuseWidget(
                        List.of("track", id, width),
                        () -> newWidget(id, width, Form.BUTTON_HEIGHT - 6, ButtonColours.inset(UiStyle.INSET)))
                .onDrag((across, down) -> onDrag.accept(FastMath.saturate(across)));
        float thumb = style.points(style.pixels((width - THUMB_WIDTH) * value));
        return reuse(
                List.of("slider", track, thumb),
                () -> style.layouts()
                        .cell(width, Form.BUTTON_HEIGHT, Align.CENTRE, track)
                        .add(style.card(THUMB_WIDTH, Form.BUTTON_HEIGHT, 4, UiStyle.EMBER, 1), Align.LEFT, thumb, 0));
    }
}
