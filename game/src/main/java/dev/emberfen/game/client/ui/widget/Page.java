package dev.emberfen.game.client.ui.widget;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * The Lemur panels of one screen, and the search among them for a widget by id, point or direction. Points are in
 * pixels from the window's bottom left, as the engine gives them.
 */
public final class Page {
    private static final float FAR_OFF_SCREEN = 10_000;

    private final Node node = new Node("page");
    private final Map<Spatial, Consumer<Float>> blockers = new HashMap<>();
    private String defaultFocus = "";
    private boolean isFocusDropped;
    private IntConsumer switchTab = by -> {};

    public Node node() {
        return node;
    }

    /** The id of the widget that has the focus when the screen opens. Without one, the first has it. */
    public void setDefaultFocus(String id) {
        defaultFocus = id;
    }

    /** Tab and the shoulder buttons, as 1 or -1. */
    public void onSwitchTab(IntConsumer listener) {
        switchTab = listener;
    }

    /** Asks that the page which replaces this one start at its default focus. */
    public void dropFocus() {
        isFocusDropped = true;
    }

    public boolean isFocusDropped() {
        return isFocusDropped;
    }

    void switchTab(int by) {
        switchTab.accept(by);
    }

    /** Makes a child of the page's node hide what is under it from the pointer, and take the wheel's notches. */
    void block(Panel panel, Consumer<Float> wheel) {
        blockers.put(panel, wheel);
    }

    void clear() {
        node.detachAllChildren();
        blockers.clear();
    }

    /** With y negated, so that it runs down. The page's own offset is left out: it can be used while it slides in. */
    Rect boundsOf(Panel panel) {
        Vector3f corner = new Vector3f();
        for (Spatial each = panel; each != null && each != node; each = each.getParent()) {
            corner.addLocal(each.getLocalTranslation());
        }
        return new Rect(corner.x, -corner.y, panel.getSize().x, panel.getSize().y);
    }

    Optional<Widget> widgetAt(float x, float y) {
        return topmost(node, x, y).filter(Widget.class::isInstance).map(Widget.class::cast);
    }

    /** What takes the wheel at a point, if a panel blocks the pointer there. */
    Optional<Consumer<Float>> blockerAt(float x, float y) {
        return node.getChildren().stream()
                .filter(child ->
                        blockers.containsKey(child) && boundsOf((Panel) child).contains(x, -y))
                .reduce((under, over) -> over)
                .map(blockers::get);
    }

    /** The widget or blocker that the pointer meets first. */
    private Optional<Panel> topmost(Node parent, float x, float y) {
        for (int i = parent.getQuantity() - 1; i >= 0; i--) {
            if (parent.getChild(i) instanceof Panel panel && boundsOf(panel).contains(x, -y)) {
                Optional<Panel> inner = topmost(panel, x, y);
                if (inner.isPresent()) {
                    return inner;
                } else if (panel instanceof Widget || blockers.containsKey(panel)) {
                    return Optional.of(panel);
                }
            }
        }
        return Optional.empty();
    }

    /** In the order in which they were added. */
    List<Widget> widgets() {
        List<Widget> widgets = new ArrayList<>();
        node.depthFirstTraversal(spatial -> {
            if (spatial instanceof Widget widget) {
                widgets.add(widget);
            }
        });
        return widgets;
    }

    /** The widget with this id, or else the one that has the focus by default. */
    Optional<Widget> findOrDefault(String id) {
        return find(id).or(() -> find(defaultFocus)).or(() -> widgets().stream().findFirst());
    }

    private Optional<Widget> find(String id) {
        return widgets().stream().filter(widget -> widget.id().equals(id)).findFirst();
    }

    /** The nearest in a direction. Up and down wrap round. */
    Optional<Widget> neighbour(Widget widget, int dx, int dy) {
        Rect from = boundsOf(widget);
        return nearest(from, dx, dy)
                .or(() -> dy == 0
                        ? Optional.empty()
                        : nearest(new Rect(from.x(), -FAR_OFF_SCREEN * dy, from.width(), from.height()), 0, dy));
    }

    private Optional<Widget> nearest(Rect from, int dx, int dy) {
        return widgets().stream()
                .filter(other -> Float.isFinite(from.distanceTo(boundsOf(other), dx, dy)))
                .min(Comparator.comparingDouble(other -> from.distanceTo(boundsOf(other), dx, dy)));
    }
}
