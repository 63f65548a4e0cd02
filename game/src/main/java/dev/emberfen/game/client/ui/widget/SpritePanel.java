package dev.emberfen.game.client.ui.widget;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.shape.CenterQuad;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.render.mesh.Colours;
import java.util.ArrayList;
import java.util.List;

/** A panel whose sprites are described again in each frame, the last on top. It keeps and reuses their quads. */
public final class SpritePanel extends Panel {
    static final int MOST_SPRITES = 400;
    static final float DEPTH_PER_SPRITE = 0.0001f;

    /** Draws one frame. */
    public interface Painter {
        void paint(SpritePanel panel, float seconds);
    }

    private record Quad(Geometry geometry, ColorRGBA colour) {}

    private final Mesh square = new CenterQuad(1, 1);
    private final List<Quad> quads = new ArrayList<>();
    private final Quaternion turn = new Quaternion();
    private int used;

    /** The size is in points. */
    public SpritePanel(UiStyle style, float width, float height, Painter painter) {
        setBackground(null);
        setPreferredSize(style.size(width, height));
        addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {
                used = 0;
                painter.paint(SpritePanel.this, seconds);
                for (int index = used; index < quads.size(); index++) {
                    quads.get(index).geometry().setCullHint(CullHint.Always);
                }
            }

            @Override
            protected void controlRender(RenderManager renderer, ViewPort port) {}
        });
    }

    /** Draws a sprite by its middle, in pixels rightward and upward from the panel's top left, turned anticlockwise. */
    public void draw(
            Texture2D texture, float x, float y, float width, float height, float angle, int colour, float opacity) {
        if (opacity < 0.01f || width <= 0 || height <= 0 || used == MOST_SPRITES) {
            return;
        }
        Quad quad = used < quads.size() ? quads.get(used) : addQuad(texture);
        Geometry geometry = quad.geometry();
        geometry.getMaterial().setTexture("ColorMap", texture);
        quad.colour().set(Colours.red(colour), Colours.green(colour), Colours.blue(colour), Math.min(1, opacity));
        geometry.setCullHint(CullHint.Inherit);
        geometry.setLocalTranslation(x, y, ++used * DEPTH_PER_SPRITE);
        geometry.setLocalRotation(turn.fromAngles(0, 0, angle));
        geometry.setLocalScale(width, height, 1);
    }

    private Quad addQuad(Texture2D texture) {
        Material material =
                GuiGlobals.getInstance().createMaterial(texture, false).getMaterial();
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        Quad quad = new Quad(new Geometry("sprite", square), new ColorRGBA());
        material.setColor("Color", quad.colour());
        quad.geometry().setMaterial(material);
        attachChild(quad.geometry());
        quads.add(quad);
        return quad;
    }
}
