package dev.emberfen.game.content.model;

import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import java.util.List;

/** Blends clips on a skeleton's nodes, and works out where its bones then are. It makes no garbage. */
public final class SkeletonPose {
    /** Three rows of a matrix. */
    public static final int FLOATS_PER_BONE = 12;

    private final List<Skeleton.Node> nodes;
    private final Transform[] blended;
    private final Transform[] sampled;
    private final Matrix4f[] globals;
    private final float[] key = new float[4];
    private final Matrix3f turn = new Matrix3f();
    private final Matrix4f local = new Matrix4f();
    private final Matrix4f bone = new Matrix4f();

    public SkeletonPose(List<Skeleton.Node> nodes) {
        this.nodes = nodes;
        blended = nodes.stream().map(node -> node.local().clone()).toArray(Transform[]::new);
        sampled = nodes.stream().map(node -> new Transform()).toArray(Transform[]::new);
        globals = nodes.stream().map(node -> new Matrix4f()).toArray(Matrix4f[]::new);
    }

    /** Back to how the file has its nodes. */
    public void reset() {
        reset(blended);
    }

    private void reset(Transform[] transforms) {
        for (int node = 0; node < transforms.length; node++) {
            transforms[node].set(nodes.get(node).local());
        }
    }

    /** Moves the pose so far toward a moment of a clip. */
    public void blend(Clip clip, float time, float share) {
        reset(sampled);
        for (int index = 0; index < clip.tracks.size(); index++) {
            Clip.Track track = clip.tracks.get(index);
            track.sample(time, key);
            Transform node = sampled[track.node];
            switch (track.channel) {
                case TRANSLATION -> node.setTranslation(key[0], key[1], key[2]);
                case ROTATION ->
                    node.getRotation().set(key[0], key[1], key[2], key[3]).normalizeLocal();
                case SCALE -> node.setScale(key[0], key[1], key[2]);
            }
        }
        for (int node = 0; node < blended.length; node++) {
            blended[node].getTranslation().interpolateLocal(sampled[node].getTranslation(), share);
            blended[node].getRotation().nlerp(sampled[node].getRotation(), share);
            blended[node].getScale().interpolateLocal(sampled[node].getScale(), share);
        }
    }

    /** Works out each node's place in the file's space. */
    void place() {
        for (int index = 0; index < globals.length; index++) {
            Skeleton.Node node = nodes.get(index);
            Transform own = blended[index];
            local.setTransform(
                    own.getTranslation(), own.getScale(), own.getRotation().toRotationMatrix(turn));
            Matrix4f parent = node.parent() == Skeleton.NO_PARENT ? Matrix4f.IDENTITY : globals[node.parent()];
            parent.mult(node.matrix() == null ? local : node.matrix(), globals[index]);
        }
    }

    Matrix4f global(int node) {
        return globals[node];
    }

    /** Writes, for each bone, the matrix that takes its vertices from the rest pose to this one. */
    public void writeBones(Skeleton skeleton, float[] into) {
        place();
        for (int index = 0; index < skeleton.bones().size(); index++) {
            Skeleton.Bone each = skeleton.bones().get(index);
            skeleton.fit().mult(globals[each.node()], local).mult(each.fromRest(), bone);
            for (int cell = 0; cell < FLOATS_PER_BONE; cell++) {
                into[index * FLOATS_PER_BONE + cell] = bone.get(cell / 4, cell % 4);
            }
        }
    }
}
