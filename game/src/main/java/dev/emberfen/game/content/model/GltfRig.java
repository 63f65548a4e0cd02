package dev.emberfen.game.content.model;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The nodes and clips of a glTF file. Its rest pose is the start of its idle clip, if it has one. */
final class GltfRig {
    /**
     * A node as something that carries vertices.
     *
     * @param toRest takes a vertex from the file to the rest pose
     */
    record Joint(int bone, Matrix4f toRest) {}

    /** What a mesh hangs on: its own node, and the joints of its skin if it has one. */
    record Binding(Joint node, List<Joint> skin) {}

    private final IdentityHashMap<NodeModel, Integer> indices = new IdentityHashMap<>();
    private final List<Skeleton.Node> nodes = new ArrayList<>();
    private final Map<Pose, Clip> clips = new LinkedHashMap<>();
    private final List<Integer> bones = new ArrayList<>();
    private final SkeletonPose rest;

    GltfRig(GltfModel model, ModelOptions options) {
        Deque<NodeModel> open = new ArrayDeque<>(model.getNodeModels().stream()
                .filter(node -> node.getParent() == null)
                .toList());
        while (!open.isEmpty()) {
            NodeModel node = open.remove();
            open.addAll(node.getChildren());
            indices.put(node, nodes.size());
            nodes.add(nodeOf(node, indices.getOrDefault(node.getParent(), Skeleton.NO_PARENT)));
        }
        List<String> names = model.getAnimationModels().stream()
                .map(clip -> Objects.requireNonNullElse(clip.getName(), ""))
                .toList();
        Map<String, Clip> read = new HashMap<>();
        for (Pose pose : Pose.ALL) {
            options.clipFor(pose, names)
                    .ifPresent(name -> clips.put(
                            pose,
                            read.computeIfAbsent(
                                    name,
                                    same -> clip(model.getAnimationModels().get(names.indexOf(name))))));
        }
        rest = new SkeletonPose(nodes);
        Optional.ofNullable(clips.get(Pose.IDLE)).ifPresent(idle -> rest.blend(idle, 0, 1));
        rest.place();
    }

    private static Skeleton.Node nodeOf(NodeModel node, int parent) {
        float[] move = Objects.requireNonNullElse(node.getTranslation(), new float[3]);
        float[] turn = Objects.requireNonNullElse(node.getRotation(), new float[] {0, 0, 0, 1});
        float[] scale = Objects.requireNonNullElse(node.getScale(), new float[] {1, 1, 1});
        return new Skeleton.Node(
                parent,
                new Transform(
                        new Vector3f(move[0], move[1], move[2]),
                        new Quaternion(turn[0], turn[1], turn[2], turn[3]),
                        new Vector3f(scale[0], scale[1], scale[2])),
                node.getMatrix() == null ? null : new Matrix4f(node.getMatrix()));
    }

    private Clip clip(AnimationModel animation) {
        List<Clip.Track> tracks = new ArrayList<>();
        for (AnimationModel.Channel channel : animation.getChannels()) {
            for (Clip.Channel kind : Clip.Channel.values()) {
                if (kind.name().equalsIgnoreCase(channel.getPath()) && indices.containsKey(channel.getNodeModel())) {
                    tracks.add(track(indexOf(channel.getNodeModel()), kind, channel.getSampler()));
                }
            }
        }
        return new Clip(tracks);
    }

    /** Of a spline's keys only the points are kept, and not the tangents either side. */
    private static Clip.Track track(int node, Clip.Channel channel, AnimationModel.Sampler sampler) {
        boolean spline = sampler.getInterpolation() == AnimationModel.Interpolation.CUBICSPLINE;
        float[] times = new float[sampler.getInput().getCount()];
        float[] values = new float[times.length * channel.width];
        Objects.checkIndex(0, times.length);
        for (int key = 0; key < times.length; key++) {
            times[key] = GltfPrimitive.number(sampler.getInput(), key, 0);
            for (int part = 0; part < channel.width; part++) {
                values[key * channel.width + part] =
                        GltfPrimitive.number(sampler.getOutput(), spline ? 3 * key + 1 : key, part);
            }
        }
        return new Clip.Track(
                node, channel, times, values, sampler.getInterpolation() == AnimationModel.Interpolation.STEP);
    }

    /** Whether it has a clip for walking. */
    boolean walks() {
        return clips.containsKey(Pose.WALK);
    }

    private int indexOf(NodeModel node) {
        return requireNonNull(indices.get(node));
    }

    Binding bindingOf(NodeModel node) throws IOException {
        SkinModel skin = node.getSkinModel();
        List<Joint> joints = new ArrayList<>();
        for (int index = 0; skin != null && index < skin.getJoints().size(); index++) {
            joints.add(joint(
                    skin.getJoints().get(index),
                    Arrays.equals(skin.getInverseBindMatrix(0, new float[16]), new float[16])
                            ? new Matrix4f()
                            : new Matrix4f(skin.getInverseBindMatrix(index, new float[16]))));
        }
        return new Binding(joint(node, new Matrix4f()), joints);
    }

    private Joint joint(NodeModel node, Matrix4f inverseBind) throws IOException {
        int index = indexOf(node);
        if (!clips.isEmpty() && !bones.contains(index)) {
            bones.add(index);
            GltfOutline.limit(
                    bones.size(),
                    Skeleton.MAX_BONES,
                    "or more bones and moving parts",
                    "export only the bones that deform it");
        }
        return new Joint(Math.max(0, bones.indexOf(index)), rest.global(index).mult(inverseBind));
    }

    /** Null if no clip is used. {@code fit} takes the rest pose to where it stands on its tile. */
    @Nullable
    Skeleton skeleton(Matrix4f fit) {
        return clips.isEmpty()
                ? null
                : new Skeleton(
                        List.copyOf(nodes),
                        bones.stream()
                                .map(node -> new Skeleton.Bone(node, inverse(fit.mult(rest.global(node)))))
                                .toList(),
                        fit,
                        Collections.unmodifiableMap(clips));
    }

    /** A part that is scaled to nothing at rest stays so. */
    private static Matrix4f inverse(Matrix4f matrix) {
        return matrix.determinant() == 0 ? new Matrix4f().zero() : matrix.invert();
    }
}
