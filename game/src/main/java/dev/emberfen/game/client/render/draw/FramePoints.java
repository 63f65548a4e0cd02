package dev.emberfen.game.client.render.draw;

import com.jme3.math.Vector3f;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/**
 * The points that the camera keeps in the window during play. With them go those of the backdrop, which it shows too
 * when it follows nobody: on the title screen, in the workshop and in a screenshot.
 */
public final class FramePoints extends AbstractList<Vector3f> {
    private final List<Vector3f> played = new ArrayList<>();
    private final List<Vector3f> backdrop = new ArrayList<>();

    public List<Vector3f> backdrop() {
        return backdrop;
    }

    @Override
    public void add(int index, Vector3f point) {
        played.add(index, point);
    }

    @Override
    public Vector3f get(int index) {
        return played.get(index);
    }

    @Override
    public int size() {
        return played.size();
    }
}
