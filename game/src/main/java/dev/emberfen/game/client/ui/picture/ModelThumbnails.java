package dev.emberfen.game.client.ui.picture;

import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;

/** Paints small pictures of 3D models for the screens, from the game camera's angle. */
public final class ModelThumbnails {

    private ModelThumbnails() {}

    /** If {@code blank} it is all white, to be tinted into a silhouette. */
    public static Texture2D of(Model model, int size, boolean blank) {
        return paint(mesh(model), size, blank);
    }

    static Triangles mesh(Model model) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        model.parts().forEach(part -> shape.add(ModelMesher.of(part), corner -> corner));
        return shape;
    }

    /** A scrap of a theme's land, with its emblem on it. */
    public static Texture2D island(Theme theme, ModelLibrary models, int size) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        int top = theme.colour(Theme.Tint.CLIFF_TOP);
        int low = theme.colour(Theme.Tint.CLIFF_LOW);
        slab(shape, 1.4f, -1.05f, 0.4f, low);
        slab(shape, 1.95f, -0.7f, 0.4f, Colours.mix(low, top, 0.55f));
        slab(shape, 2.2f, -0.33f, 0.4f, top);
        slab(shape, 2.3f, -0.07f, 0.16f, theme.colour(Theme.Tint.GRASS_LIGHT));
        models.get(theme.emblem()).parts().forEach(part -> shape.add(ModelMesher.of(part), corner -> corner));
        return paint(shape, size, false);
    }

    private static void slab(Triangles into, float width, float middle, float height, int colour) {
        into.add(
                ModelMesher.of(new Model.Solid.BoxSolid(new Vec3(width, height, width), 0.05f), colour, colour),
                corner -> new Triangles.Corner(corner.at().add(0, middle, 0), corner.colour(), 0));
    }

    private static Texture2D paint(Triangles shape, int size, boolean blank) {
        Rasteriser view = new Rasteriser(shape);
        float scale = 0.96f * size / Math.max(view.high.x - view.low.x, view.high.y - view.low.y);
        return TexturePainter.texture(view.paint(size, size, scale), !blank);
    }
}
