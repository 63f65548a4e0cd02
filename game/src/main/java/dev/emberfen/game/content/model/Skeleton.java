package dev.emberfen.game.content.model;

import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What moves an imported model: a tree of nodes, and a clip for each pose that has one.
 *
 * @param nodes each after its parent
 * @param fit takes the file's space to the model's
 */
public record Skeleton(List<Node> nodes, List<Bone> bones, Matrix4f fit, Map<Pose, Clip> clips) {
    static final int NO_PARENT = -1;
    /** A vertex names each of its bones in one byte. */
    static final int MAX_BONES = 256;

    /** One that the file gives as a matrix is never animated. */
    public record Node(
            int parent, Transform local, @Nullable Matrix4f matrix) {}

    /** A node that carries vertices. {@code fromRest} takes one from the model's rest pose into the node's space. */
    public record Bone(int node, Matrix4f fromRest) {}

    long bytes() {
        return clips.values().stream().distinct().mapToLong(Clip::bytes).sum() + 256L * nodes.size();
    }
}
