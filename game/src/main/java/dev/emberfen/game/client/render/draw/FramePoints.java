package dev.emberfen.game.client.render.draw;

import com.jme3.math.Vector3f;
import java.util.List;

/**
 * The points that the camera keeps in the window.
 *
 * @param backdrop those that it shows too when it follows nobody: on the title screen and in a screenshot
 */
public record FramePoints(List<Vector3f> played, List<Vector3f> backdrop) {}
