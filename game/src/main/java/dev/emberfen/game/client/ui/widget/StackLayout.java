package dev.emberfen.game.client.ui.widget;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.AbstractGuiComponent;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.core.GuiLayout;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Lemur layout that draws its children one over another, each at its own size. Lemur's own layouts only put children
 * side by side, and centre them on fractions of a pixel, which blurs text.
 */
final class StackLayout extends AbstractGuiComponent implements GuiLayout {
    private static final float DEPTH_PER_PANEL = 0.001f;

    /** A child's constraint: its alignment, and an offset from there in pixels. */
    record Anchor(Align align, float right, float down) {}

    private final Map<Node, Anchor> children = new LinkedHashMap<>();

    /** How far in front of a panel the next must be to cover all of it, as the engine draws the GUI in order of z. */
    static float depthOf(Spatial spatial) {
        float depth = 0;
        if (spatial instanceof Panel panel) {
            depth = DEPTH_PER_PANEL;
            for (Spatial child : panel.getChildren()) {
                depth += depthOf(child);
            }
        }
        return depth;
    }

    @Override
    public <T extends Node> T addChild(T child, Object... constraints) {
        children.put(child, (Anchor) constraints[0]);
        getNode().attachChild(child);
        invalidate();
        return child;
    }

    @Override
    public void removeChild(Node child) {
        if (children.remove(child) != null) {
            getNode().detachChild(child);
            invalidate();
        }
    }

    @Override
    public Collection<Node> getChildren() {
        return Collections.unmodifiableSet(children.keySet());
    }

    @Override
    public void clearChildren() {
        List.copyOf(children.keySet()).forEach(this::removeChild);
    }

    @Override
    public void calculatePreferredSize(Vector3f size) {
        children.keySet()
                .forEach(child ->
                        size.maxLocal(child.getControl(GuiControl.class).getPreferredSize()));
    }

    @Override
    public void reshape(Vector3f corner, Vector3f size) {
        float z = corner.z + DEPTH_PER_PANEL;
        for (Map.Entry<Node, Anchor> entry : children.entrySet()) {
            Node child = entry.getKey();
            Anchor anchor = entry.getValue();
            GuiControl control = child.getControl(GuiControl.class);
            Vector3f own = control.getPreferredSize();
            int right = Math.round((size.x - own.x) * anchor.align().across + anchor.right());
            int down = Math.round((size.y - own.y) * anchor.align().down + anchor.down());
            child.setLocalTranslation(corner.x + (float) right, corner.y - (float) down, z);
            control.setSize(own);
            z += depthOf(child);
        }
    }

    /** Empty, like the clones of Lemur's layouts. */
    @Override
    public StackLayout clone() {
        return new StackLayout();
    }
}
