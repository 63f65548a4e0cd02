package dev.emberfen.game.client.render.draw;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.emberfen.game.client.render.mesh.Meshes;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.model.Skeleton;
import dev.emberfen.game.content.pack.Theme;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds what a level is drawn with: its batches, its materials and its light map. */
public final class Canvas {
    private final Node node;

    private final LightMap light;
    private final Materials materials;
    private final List<Batch> batches = new ArrayList<>();

    public Canvas(Node node, AssetManager assets, Terrain terrain, Theme theme) {
        this.node = node;
        light = new LightMap(terrain);
        materials = new Materials(assets, light, theme);
    }

    public LightMap light() {
        return light;
    }

    public Materials materials() {
        return materials;
    }

    /** A new node, for what never changes. */
    public Node group() {
        Node group = new Node("fixed");
        group.setCullHint(Spatial.CullHint.Never);
        node.attachChild(group);
        return group;
    }

    public static void addFixed(Triangles shape, Material material, DrawLayer layer, Node group) {
        if (!shape.corners().isEmpty()) {
            group.attachChild(layer.geometry(Meshes.of(shape), material));
        }
    }

    /** Takes a node out of the picture, and frees what it holds on the graphics card now and not at some later collection. */
    public static void discard(Node group) {
        group.removeFromParent();
        for (Geometry geometry : group.descendantMatches(Geometry.class)) {
            geometry.getMesh().getBufferList().forEach(VertexBuffer::dispose);
        }
    }

    /** Lights these cells, and no others. */
    public void setVisibleCells(List<VisibleCells.ViewCell> cells) {
        light.setVisibleCells(cells);
        materials.setShadowed(cells);
    }

    /** A new batch, which may be added to at once. */
    public Batch batch(Triangles shape, Material material, DrawLayer layer) {
        return batch(shape, material, layer, null);
    }

    /** The same, for a shape that a skeleton may move. */
    public Batch batch(Triangles shape, Material material, DrawLayer layer, @Nullable Skeleton skeleton) {
        BoneTexture skin = skeleton == null || shape.corners().isEmpty()
                ? null
                : new BoneTexture(skeleton.bones().size());
        Batch batch = new Batch(
                shape, skin == null ? material : materials.skinned(material, skin.texture()), layer, node, skin);
        batches.add(batch);
        return batch;
    }

    public void begin(float clock) {
        materials.setClock(clock);
        light.begin();
        batches.forEach(Batch::begin);
    }

    public void dispose() {
        light.texture().getImage().dispose();
        materials.dispose();
        discard(node);
    }

    public void end() {
        light.end();
        batches.forEach(Batch::end);
    }
}
