package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import com.jme3.scene.Node;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The workshop's panels. They are described afresh in each frame, as plain values in points from the window's top left,
 * and only what differs from the last frame is made anew in Lemur.
 */
final class Easel {
    static final int PANEL = UiStyle.INK;
    static final int WELL = 0x1d182e;
    static final int HOVER = 0x655b88;
    static final int FAINT = 0x8a84a8;
    static final int GOOD = 0x9fe08a;
    static final int BAD = 0xff8a7a;

    /** A rectangle. */
    record Box(float x, float y, float width, float height) {
        boolean contains(Vector2f point) {
            return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
        }

        float middle() {
            return y + height / 2;
        }
    }

    /** What can be pressed. {@code drag} is told how far across it the pointer is, for as long as it is held. */
    record Hot(
            String id, Box box, Runnable action, @Nullable Consumer<Float> drag) {}

    private sealed interface Look {}

    private record Card(String id, float width, float height, float radius, int colour, float opacity)
            implements Look {}

    private record Text(String says, float size, int colour) implements Look {}

    private record Image(String key, float size) implements Look {}

    private record Mark(Look look, float x, float y) {}

    private final Node node = new Node("workshop");
    private final Map<String, IntFunction<Texture2D>> painters = new HashMap<>();
    private final Map<String, Float> scrolls = new HashMap<>();
    private final Map<String, Box> areas = new LinkedHashMap<>();
    private final List<Hot> hots = new ArrayList<>();
    private List<Mark> marks = new ArrayList<>();
    private List<Mark> shown = List.of();
    private Map<Look, Deque<Panel>> made = new HashMap<>();
    private UiStyle style;
    private String hovered = "";

    Easel(UiStyle style) {
        this.style = style;
    }

    Node node() {
        return node;
    }

    UiStyle style() {
        return style;
    }

    /** Starts a frame. */
    void begin(UiStyle now, Vector2f pointer) {
        hovered = hotAt(pointer).map(Hot::id).orElse("");
        if (!now.equals(style)) {
            made.clear();
            shown = List.of();
        }
        style = now;
        marks = new ArrayList<>();
        painters.clear();
        blockAll();
    }

    /** Nothing that has been described so far can be used. */
    void blockAll() {
        hots.clear();
        areas.clear();
    }

    /** A background that the pointer does not go through, and that the wheel scrolls by its id. */
    void area(String id, Box box, float radius, int colour, float opacity) {
        hots.removeIf(under ->
                box.contains(new Vector2f(under.box().x() + 1, under.box().middle())));
        areas.put(id, box);
        card(box, radius, colour, opacity);
    }

    void card(Box box, float radius, int colour, float opacity) {
        marks.add(new Mark(new Card("", box.width(), box.height(), radius, colour, opacity), box.x(), box.y()));
    }

    void plate(Hot hot, int colour, int hoverColour) {
        hots.add(hot);
        marks.add(new Mark(
                new Card(
                        hot.id(),
                        hot.box().width(),
                        hot.box().height(),
                        7,
                        isHovered(hot.id()) ? hoverColour : colour,
                        1),
                hot.box().x(),
                hot.box().y()));
    }

    /** By the middle of its left edge. */
    void text(String says, float size, int colour, float x, float y) {
        if (!says.isBlank()) {
            marks.add(new Mark(new Text(says, size, colour), x, y));
        }
    }

    void picture(String key, float size, IntFunction<Texture2D> painter, float x, float y) {
        painters.put(key, painter);
        marks.add(new Mark(new Image(key, size), x, y));
    }

    boolean isHovered(String id) {
        return hovered.equals(id);
    }

    Optional<Hot> hotAt(Vector2f point) {
        return hots.stream().filter(hot -> hot.box().contains(point)).reduce((under, over) -> over);
    }

    Optional<String> areaAt(Vector2f point) {
        return areas.entrySet().stream()
                .filter(area -> area.getValue().contains(point))
                .map(Map.Entry::getKey)
                .reduce((under, over) -> over);
    }

    float scroll(String area) {
        return scrolls.getOrDefault(area, 0f);
    }

    void scrollTo(String area, float offset) {
        scrolls.put(area, Math.max(0, offset));
    }

    /** Ends a frame. */
    void show() {
        if (marks.equals(shown)) {
            return;
        }
        Map<Look, Deque<Panel>> spare = made;
        made = new HashMap<>();
        node.detachAllChildren();
        for (Mark mark : marks) {
            Panel panel =
                    Optional.ofNullable(spare.get(mark.look())).map(Deque::poll).orElseGet(() -> make(mark.look()));
            made.computeIfAbsent(mark.look(), look -> new ArrayDeque<>()).add(panel);
            if (mark.look() instanceof Card) {
                style.put(panel, mark.x(), mark.y(), node);
            } else {
                style.beside(panel, mark.x(), mark.y(), node);
            }
        }
        shown = marks;
    }

    private Panel make(Look look) {
        if (look instanceof Text text) {
            return style.label(text.says(), text.size(), text.colour());
        } else if (look instanceof Image image) {
            return style.picture(image.key(), image.size(), requireNonNull(painters.get(image.key())), 0xffffff, 1);
        }
        Card card = (Card) look;
        Panel panel = card.id().isEmpty()
                ? style.card(card.width(), card.height(), card.radius(), card.colour(), 1)
                : style.plate(card.id(), card.width(), card.height(), card.radius());
        UiStyle.tint(panel, card.colour(), card.opacity());
        return panel;
    }
}
