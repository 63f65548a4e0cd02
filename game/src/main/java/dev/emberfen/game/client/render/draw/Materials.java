package dev.emberfen.game.client.render.draw;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.model.ModelTexture;
import dev.emberfen.game.content.pack.Theme;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates the materials that a level is drawn with, and keeps their shaders on one clock. */
public final class Materials {
    /** How a particle is shaded; the number is the shader's STYLE. */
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

    /** The technique that draws a figure into the shadow map. */
    static final String SUN = "Sun";

    /** How far beyond the level the shadow map goes, on the side to which shadows fall. */
    private static final float SHADOW_MARGIN = 7;

    private static final int PALETTE = 64;

    private final Theme theme;
    private final Vector4f shadowPlace = new Vector4f();
    private final AssetManager assets;
    private final LightMap light;
    private final List<Material> all = new ArrayList<>();
    private final Map<ModelTexture, Texture2D> pictures = new HashMap<>();
    private final List<Texture2D> skins = new ArrayList<>();

    public Materials(AssetManager assets, LightMap light, Theme theme) {
        this.theme = theme;
        this.assets = assets;
        this.light = light;
    }

    /** Lays the shadow map over these cells. The materials all share the one vector. */
    void setShadowed(List<VisibleCells.ViewCell> cells) {
        IntSummaryStatistics across =
                cells.stream().mapToInt(VisibleCells.ViewCell::x).summaryStatistics();
        IntSummaryStatistics down =
                cells.stream().mapToInt(VisibleCells.ViewCell::y).summaryStatistics();
        float width = (across.getMax() + 1f - across.getMin()) * VisibleCells.CELL + SHADOW_MARGIN + 1;
        float depth = (down.getMax() + 1f - down.getMin()) * VisibleCells.CELL + SHADOW_MARGIN + 1;
        shadowPlace.set(
                1 / width,
                1 / depth,
                (1f - (float) across.getMin() * VisibleCells.CELL) / width,
                (SHADOW_MARGIN - (float) down.getMin() * VisibleCells.CELL) / depth);
    }

    public Material sky() {
        Material sky = underSky(load("Sky", BlendMode.Off));
        sky.getAdditionalRenderState().setDepthWrite(false);
        return sky;
    }

    public Material ground() {
        Material ground = underSky(lit(load("Ground", BlendMode.Off)));
        ground.setVector4("ShadowPlace", shadowPlace);
        return ground;
    }

    /** For what is too steep to take a shadow, and so is lit corner by corner. */
    public Material cliff() {
        return underSky(lit(load("Cliff", BlendMode.Off)));
    }

    /** As {@link #cliff}, with no light but the sun's. */
    public Material overview() {
        return underSky(load("Cliff", BlendMode.Off));
    }

    /** Null for none. */
    public void setShadowMap(@Nullable Texture2D map) {
        for (Material material : all) {
            if (material.getMaterialDef().getMaterialParam("ShadowMap") != null) {
                material.setTexture("ShadowMap", map);
            }
        }
    }

    static boolean castsShadow(Material material) {
        return material.getMaterialDef().getTechniqueDefs(SUN) != null
                && material.getAdditionalRenderState().isDepthWrite();
    }

    public Material silhouette() {
        Material silhouette = load("Silhouette", BlendMode.Off);
        silhouette.getAdditionalRenderState().setDepthWrite(false);
        silhouette.getAdditionalRenderState().setDepthFunc(RenderState.TestFunction.Greater);
        return silhouette;
    }

    private Material underSky(Material material) {
        material.setColor("SkyBottom", Colours.of(theme.colour(Theme.Tint.SKY_BOTTOM), 1));
        material.setColor("SkyTop", Colours.of(theme.colour(Theme.Tint.SKY_TOP), 1));
        return material;
    }

    public Material water() {
        return lit(load("Water", BlendMode.Alpha));
    }

    public Material figure(boolean seeThrough) {
        Material figure = lit(load("Figure", seeThrough ? BlendMode.Alpha : BlendMode.Off));
        figure.setBoolean("Cloud", seeThrough);
        figure.setVector4("ShadowPlace", shadowPlace);
        return figure;
    }

    /** As {@link #figure}, for a model with a texture. */
    public Material textured(ModelTexture image, boolean seeThrough) {
        Material figure = figure(seeThrough);
        figure.setTexture("Picture", pictures.computeIfAbsent(image, Materials::textureOf));
        return figure;
    }

    /** A copy that takes its instances' bones from a texture. */
    Material skinned(Material plain, Texture2D bones) {
        Material copy = new Material(plain.getMaterialDef());
        // Not a clone, which would stop sharing the vectors that all materials follow.
        plain.getParams().forEach(param -> copy.setParam(param.getName(), param.getVarType(), param.getValue()));
        copy.getAdditionalRenderState().set(plain.getAdditionalRenderState());
        copy.setTexture("Bones", bones);
        skins.add(bones);
        all.add(copy);
        return copy;
    }

    /** Frees its textures on the graphics card. */
    void dispose() {
        Stream.concat(pictures.values().stream(), skins.stream())
                .forEach(texture -> texture.getImage().dispose());
    }

    private static Texture2D textureOf(ModelTexture image) {
        ByteBuffer pixels =
                BufferUtils.createByteBuffer(image.width() * image.height() * 4).order(ByteOrder.BIG_ENDIAN);
        for (int at = 0; at < image.width() * image.height(); at++) {
            pixels.putInt(Integer.rotateLeft(image.pixel(at % image.width(), at / image.width()), 8));
        }
        Texture2D texture = new Texture2D(
                new Image(Image.Format.RGBA8, image.width(), image.height(), pixels.flip(), ColorSpace.Linear));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        // A picture this small is a palette, whose colours must not run into each other.
        texture.setMagFilter(image.width() <= PALETTE ? Texture.MagFilter.Nearest : Texture.MagFilter.Bilinear);
        return texture;
    }

    public Material particle(Style style) {
        Material material = load("Mote", style.blend);
        material.setInt("Style", style.number);
        return material;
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
