package dev.emberfen.game.client.ui.widget;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.FastMath;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.AbstractControl;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.render.mesh.Colours;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** A panel whose sprites are described again in each frame, the last on top. They are all one draw call. */
public final class SpritePanel extends Panel {
    private static final int MOST_SPRITES = 400;

    /** The corners of a sprite's two triangles, as shares of its width and height. */
    private static final float[] CORNERS = {0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1};

    /** Draws one frame. */
    public interface Painter {
        void paint(SpritePanel panel, float seconds);
    }

    /** One picture, placed as {@link #draw} says. */
    public record Sprite(
            Texture2D texture, float x, float y, float width, float height, float angle, int colour, float opacity) {}

    private final List<Sprite> sprites = new ArrayList<>();
    private final SpriteAtlas atlas = new SpriteAtlas();
    private final Mesh mesh = new Mesh();
    private final Geometry geometry = new Geometry("sprites", mesh);

    /** One that never changes. The size is in points. */
    SpritePanel(UiStyle style, float width, float height, List<Sprite> still) {
        setBackground(null);
        setPreferredSize(style.size(width, height));
        Material material =
                GuiGlobals.getInstance().createMaterial(atlas.texture(), false).getMaterial();
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        material.setBoolean("VertexColor", true);
        geometry.setMaterial(material);
        sprites.addAll(still);
        fillMesh();
    }

    public SpritePanel(UiStyle style, float width, float height, Painter painter) {
        this(style, width, height, List.of());
        addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {
                sprites.clear();
                painter.paint(SpritePanel.this, seconds);
                fillMesh();
            }

            @Override
            protected void controlRender(RenderManager renderer, ViewPort port) {}
        });
    }

    /** Draws a sprite by its middle, in pixels rightward and upward from the panel's top left, turned anticlockwise. */
    public void draw(
            Texture2D texture, float x, float y, float width, float height, float angle, int colour, float opacity) {
        if (opacity >= 0.01f && width > 0 && height > 0 && sprites.size() < MOST_SPRITES) {
            sprites.add(new Sprite(texture, x, y, width, height, angle, colour, Math.min(1, opacity)));
        }
    }

    /** Those of the last frame. */
    public List<Sprite> sprites() {
        return List.copyOf(sprites);
    }

    private void fillMesh() {
        if (sprites.isEmpty()) {
            geometry.removeFromParent();
            return;
        }
        atlas.hold(sprites);
        geometry.getMaterial().setTexture("ColorMap", atlas.texture());
        FloatBuffer points = emptied(VertexBuffer.Type.Position, 3);
        FloatBuffer places = emptied(VertexBuffer.Type.TexCoord, 2);
        FloatBuffer colours = emptied(VertexBuffer.Type.Color, 4);
        for (Sprite sprite : sprites) {
            Rect place = atlas.placeOf(sprite.texture());
            float cos = FastMath.cos(sprite.angle());
            float sin = FastMath.sin(sprite.angle());
            for (int corner = 0; corner < CORNERS.length; corner += 2) {
                float x = (CORNERS[corner] - 0.5f) * sprite.width();
                float y = (CORNERS[corner + 1] - 0.5f) * sprite.height();
                points.put(sprite.x() + x * cos - y * sin)
                        .put(sprite.y() + x * sin + y * cos)
                        .put(0);
                places.put(place.x() + CORNERS[corner] * place.width())
                        .put(place.y() + CORNERS[corner + 1] * place.height());
                colours.put(Colours.red(sprite.colour()))
                        .put(Colours.green(sprite.colour()))
                        .put(Colours.blue(sprite.colour()))
                        .put(sprite.opacity());
            }
        }
        mesh.setBuffer(VertexBuffer.Type.Position, 3, points.flip());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, places.flip());
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        mesh.updateCounts();
        geometry.updateModelBound();
        attachChild(geometry);
    }

    /** The mesh's buffer, or a larger one if the sprites would not fit. */
    private FloatBuffer emptied(VertexBuffer.Type type, int components) {
        int needed = sprites.size() * CORNERS.length / 2 * components;
        FloatBuffer buffer = mesh.getFloatBuffer(type);
        return buffer != null && buffer.capacity() >= needed
                ? buffer.clear()
                : BufferUtils.createFloatBuffer(2 * needed);
    }
}
