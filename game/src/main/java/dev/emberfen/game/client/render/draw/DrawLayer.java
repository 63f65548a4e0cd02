package dev.emberfen.game.client.render.draw;

import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.NullComparator;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import java.util.List;

/** The draw order: opaque geometry from front to back, and then what is transparent. */
public enum DrawLayer {
    SOLID,
    LAND,
    CLIFFS,
    SKY,
    WATER,
    MARKS,
    SILHOUETTES,
    CLOUDS,
    PUFFS,
    GLOWS;

    private static final List<DrawLayer> ALL = List.of(values());
    private static final String KEY = "layer";

    /** A geometry in this layer. It is never culled: the shaders place it, so its bounds mean nothing. */
    public Geometry geometry(Mesh mesh, Material material) {
        Geometry geometry = new Geometry(name(), mesh);
        geometry.setMaterial(material);

        geometry.setCullHint(Spatial.CullHint.Never);
        geometry.setQueueBucket(this == SOLID ? RenderQueue.Bucket.Opaque : RenderQueue.Bucket.Transparent);
        geometry.setUserData(KEY, ALL.indexOf(this));
        return geometry;
    }

    /** Makes a view port draw by layer and not by distance. */
    public static void sort(ViewPort port) {
        port.getQueue().setGeometryComparator(RenderQueue.Bucket.Transparent, new NullComparator() {
            @Override
            public int compare(Geometry a, Geometry b) {
                return Integer.compare(a.<Integer>getUserData(KEY), b.<Integer>getUserData(KEY));
            }
        });
    }
}
