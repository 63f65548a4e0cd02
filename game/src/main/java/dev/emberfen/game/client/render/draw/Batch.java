package dev.emberfen.game.client.render.draw;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Meshes;
import dev.emberfen.game.client.render.mesh.Triangles;
import java.nio.FloatBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instanced mesh, drawn any number of times in one call. Its instances are added again in each frame. */
public final class Batch {
    // Three rows of a matrix, and then eight numbers that each shader reads in its own way.
    private static final List<VertexBuffer.Type> COLUMNS = List.of(
            VertexBuffer.Type.TexCoord2,
            VertexBuffer.Type.TexCoord3,
            VertexBuffer.Type.TexCoord4,
            VertexBuffer.Type.TexCoord5,
            VertexBuffer.Type.TexCoord6);
    private static final int FIRST_CAPACITY = 16;

    private boolean drawn;
    private final boolean solid;
    private final Geometry geometry;
    private final FloatBuffer[] columns = new FloatBuffer[COLUMNS.size()];
    /** What the graphics card has. A column that is the same again, as most are, is not sent. */
    private final FloatBuffer[] sent = new FloatBuffer[COLUMNS.size()];

    private final @Nullable BoneTexture skin;
    private float @Nullable [] nextBones;

    Batch(Triangles shape, Material material, DrawLayer layer, Node parent, @Nullable BoneTexture skin) {
        this.skin = skin;
        solid = layer == DrawLayer.SOLID;
        Mesh mesh = Meshes.of(shape, skin != null);
        for (int i = 0; i < columns.length; i++) {
            columns[i] = FloatBuffer.allocate(FIRST_CAPACITY * 4);
            sent[i] = BufferUtils.createFloatBuffer(FIRST_CAPACITY * 4);
            VertexBuffer buffer = new VertexBuffer(COLUMNS.get(i));
            buffer.setupData(VertexBuffer.Usage.Stream, 4, VertexBuffer.Format.Float, sent[i]);
            buffer.setInstanced(true);
            mesh.setBuffer(buffer);
        }
        mesh.updateCounts();
        geometry = layer.geometry(mesh, material);
        parent.attachChild(geometry);
    }

    void begin() {
        for (FloatBuffer column : columns) {
            column.clear();
        }
        if (skin != null) {
            skin.begin();
        }
    }

    /** The bones of the next instance, if it is skinned. Without any it is drawn at rest. */
    public Batch posed(float @Nullable [] bones) {
        nextBones = bones;
        return this;
    }

    /** Draws a part of a figure. */
    public void add(Affine frame, SurfaceLook look) {
        place(frame);
        columns[3]
                .put(look.rim)
                .put(look.packedStains())
                .put((float) look.rimColour)
                .put(look.packedTint());
        columns[4]
                .put(look.flash)
                .put(look.ice)
                .put(solid ? look.packedOutline() : look.opacity)
                .put(look.sway);
    }

    /** Draws a particle or marker. */
    public void add(Affine frame, int colour, float opacity, float phase) {
        add(frame, colour, 0, opacity, phase);
    }

    /** Draws a flame, which has another colour at its tip. */
    public void add(Affine frame, int colour, int tip, float opacity, float phase) {
        place(frame);
        columns[3]
                .put(Colours.red(colour))
                .put(Colours.green(colour))
                .put(Colours.blue(colour))
                .put(opacity);
        columns[4].put(phase).put(Colours.red(tip)).put(Colours.green(tip)).put(Colours.blue(tip));
    }

    private void place(Affine frame) {
        for (int i = 0; i < columns.length; i++) {
            if (!columns[i].hasRemaining()) {
                columns[i] = FloatBuffer.allocate(columns[i].capacity() * 2).put(columns[i].flip());
            }
        }
        for (int row = 0; row < 3; row++) {
            frame.putRow(row, columns[row]);
        }
        if (skin != null) {
            skin.add(nextBones);
            nextBones = null;
        }
    }

    void end() {
        // Drawn once, at no size, it has its shader compiled before the first explosion needs it.
        if (!drawn && columns[0].position() == 0) {
            add(new Affine().scale(0), 0, 0, 0);
        }
        drawn = true;
        boolean empty = columns[0].position() == 0;
        geometry.setCullHint(empty ? Spatial.CullHint.Always : Spatial.CullHint.Never);
        if (!empty) {
            boolean countChanged = columns[0].position() != sent[0].limit();
            for (int i = 0; i < columns.length; i++) {
                if (!columns[i].flip().equals(sent[i].rewind())) {
                    send(i);
                }
            }
            if (countChanged) {
                geometry.getMesh().updateCounts();
            }
        }
    }

    private void send(int column) {
        if (sent[column].capacity() < columns[column].limit()) {
            sent[column] = BufferUtils.createFloatBuffer(columns[column].capacity());
        }
        geometry.getMesh()
                .getBuffer(COLUMNS.get(column))
                .updateData(sent[column].clear().put(columns[column]).flip());
    }
}
