package dev.emberfen.game.view.draw;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Theme;
import dev.emberfen.game.view.mesh.Triangles;
import java.util.ArrayList;
import java.util.List;

/** What a frame is painted on: every batch, and the light map. */
public final class Canvas {
    private final Node node;
    private final LightMap light;
    private final Materials materials;
    private final List<Batch> batches = new ArrayList<>();

    public Canvas(Node node, AssetManager assets, Terrain terrain, Theme theme) {
        this.node = node;
        light = new LightMap(terrain);
        materials = new Materials(assets, light, terrain, theme);
    }

    public LightMap light() {
        return light;
    }

    public Materials materials() {
        return materials;
    }

    /** Adds what never changes. */
    public void addFixed(Triangles shape, Material material, Layer layer) {
        if (!shape.corners().isEmpty()) {
            node.attachChild(layer.geometry(shape.toMesh(), material));
        }
    }

    /** A new batch, which may be added to at once. */
    public Batch batch(Triangles shape, Material material, Layer layer) {
        Batch batch = new Batch(shape, material, layer, node);
        batches.add(batch);
        return batch;
    }

    public void begin(float clock) {
        materials.setClock(clock);
        light.begin();
        batches.forEach(Batch::begin);
    }

    /** Frees what it holds on the graphics card now, and not at some later collection. */
    public void dispose() {
        light.texture().getImage().dispose();
        for (Geometry geometry : node.descendantMatches(Geometry.class)) {
            geometry.getMesh().getBufferList().forEach(VertexBuffer::dispose);
        }
    }

    public void end() {
        light.end();
        batches.forEach(Batch::end);
    }
}
