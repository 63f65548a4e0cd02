package dev.emberfen.game.view.draw;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState.BlendMode;
import java.util.ArrayList;
import java.util.List;

/** The few materials that a level is drawn with, all on one clock. */
public final class Materials {
    /** How a mote is shaded; the number is the shader's STYLE. */
    public enum Style {
        SUNLIT(1, BlendMode.Off),
        GLASS(1, BlendMode.Alpha),
        PLAIN(2, BlendMode.Alpha),
        GLOWING(2, BlendMode.AlphaAdditive),
        FLAME(3, BlendMode.Off),
        SOFT(4, BlendMode.Alpha),
        EMBER(5, BlendMode.Off);

        private final int number;
        private final BlendMode blend;

        Style(int number, BlendMode blend) {
            this.number = number;
            this.blend = blend;
        }
    }

    private final AssetManager assets;
    private final LightMap light;
    private final List<Material> all = new ArrayList<>();

    public Materials(AssetManager assets, LightMap light) {
        this.assets = assets;
        this.light = light;
    }

    public Material sky() {
        Material sky = load("Sky", BlendMode.Off);
        sky.getAdditionalRenderState().setDepthWrite(false);
        return sky;
    }

    public Material ground() {
        return lit(load("Ground", BlendMode.Off));
    }

    public Material water() {
        return lit(load("Water", BlendMode.Alpha));
    }

    public Material figure(boolean seeThrough) {
        Material figure = lit(load("Figure", seeThrough ? BlendMode.Alpha : BlendMode.Off));
        figure.setBoolean("Cloud", seeThrough);
        return figure;
    }

    public Material mote(Style style) {
        Material mote = load("Mote", style.blend);
        mote.setInt("Style", style.number);
        return mote;
    }

    public void setClock(float seconds) {
        for (Material material : all) {
            material.setFloat("Clock", seconds);
        }
    }

    private Material lit(Material material) {
        material.setTexture("LightMap", light.texture());
        material.setVector4("LightMapPlace", light.place());
        return material;
    }

    private Material load(String name, BlendMode blend) {
        Material material = new Material(assets, "shaders/" + name + ".j3md");
        material.getAdditionalRenderState().setBlendMode(blend);
        material.getAdditionalRenderState().setDepthWrite(blend == BlendMode.Off);
        all.add(material);
        return material;
    }
}
