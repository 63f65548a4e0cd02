package dev.emberfen.game.client.ui.picture;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.OverviewMesh;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.effect.Spawner;
import java.util.HashMap;
import java.util.Map;

/** A small picture of a region, seen as the game's camera sees it, and where each of its tiles is in that. */
public final class IslandPicture {
    private final Rasteriser view;
    private final Terrain terrain;

    /** A tree or a house is drawn, and the small things are left out. */
    public IslandPicture(Level region, Theme theme) {
        terrain = region.terrain();
        Triangles shape = OverviewMesh.land(region, theme, IsoCamera.towardViewer());
        Map<String, Triangles> meshes = new HashMap<>();
        for (Placement thing : region.placements()) {
            String name = thing.model() != null ? thing.model() : Spawner.modelFor(thing.type(), thing.tile());
            if (!name.isEmpty()
                    && region.isPresent(thing)
                    && thing.type().is(body -> body.height() > 1.5f || body.shape() == Body.BodyShape.DECK)) {
                Model model = region.rules().models().get(theme.swaps().getOrDefault(name, name));
                Vector3f foot = foot(thing.tile());
                shape.add(
                        meshes.computeIfAbsent(name, key -> ModelThumbnails.mesh(model)),
                        corner -> new Triangles.Corner(
                                corner.at().mult(model.size()).addLocal(foot), corner.colour(), corner.extra()));
            }
        }
        view = new Rasteriser(shape);
    }

    private Vector3f foot(Tile tile) {
        return new Vector3f((float) tile.x(), terrain.level(tile.x(), tile.y()), (float) tile.y());
    }

    public Texture2D paint(int size) {
        return TexturePainter.texture(view.paint(size, size, size / span()), true);
    }

    private float span() {
        return 1.02f * Math.max(view.high.x - view.low.x, view.high.y - view.low.y);
    }

    /** Rightward and downward from the picture's middle, in shares of its side. */
    public Vector2f placeOf(Tile tile) {
        Vector3f seen = Rasteriser.seen(foot(tile))
                .subtractLocal(view.low.add(view.high).multLocal(0.5f));
        return new Vector2f(seen.x / span(), seen.y / span());
    }
}
