package dev.emberfen.game.view.mesh;

import com.jme3.math.FastMath;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Model;
import dev.emberfen.game.content.Models;
import dev.emberfen.game.content.Placement;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Tile;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Strews tufts, flowers, pebbles and reeds: small, low, and never on a tile that holds a puzzle piece. */
public final class Scatter {
    private static final int WHITE = 0xffffff;

    private final Terrain terrain;
    private final Models models;
    private final Set<Tile> taken;
    private final Map<String, Triangles> shapes = new HashMap<>();

    public Scatter(Level level) {
        terrain = level.terrain();
        models = level.rules().models();
        taken = level.placements().stream()
                .filter(placement -> !placement.type().models().isEmpty()
                        && !placement.type().behaviour().walks())
                .map(Placement::tile)
                .collect(Collectors.toSet());
    }

    public void add(Tile tile, Triangles into) {
        if (taken.contains(tile)) {
            return;
        }
        float top = terrain.top(tile.x(), tile.y());
        float meadow = Noise.smooth(tile.x() * 0.45f + 40, tile.y() * 0.45f);
        switch (terrain.ground(tile)) {
            case GRASS -> {
                strew("tuft", 2.2f, tile, top, into);
                strew("flower", 3.2f * meadow * meadow, tile, top, into);
            }
            case DIRT -> strew("pebble", 1.6f, tile, top, into);
            case FORD -> {
                strew("pebble", 4, tile, top, into);
                strew("reed", 0.6f, tile, top + 0.08f, into);
            }
            case DEEP_WATER -> strew("lily", 0.7f, tile, terrain.waterSurface(tile.x(), tile.y()) + 0.01f, into);
            case WALL -> strew("tuft", 0.8f, tile, top - 0.02f, into);
            case STONE, ICE, NOTHING -> {}
        }
    }

    private void strew(String name, float average, Tile tile, float top, Triangles into) {
        Model model = models.get(name);
        Triangles shape =
                shapes.computeIfAbsent(name, key -> Sculptor.of(model.parts().get(0)));
        int count = (int) (average + Noise.at(tile.x(), tile.y(), name.hashCode()));
        for (int i = 0; i < count; i++) {
            int seed = name.hashCode() + i * 10;
            Affine frame = new Affine()
                    .at(
                            tile.x() + 0.4f * Noise.signed(tile.x(), tile.y(), seed + 1),
                            top,
                            tile.y() + 0.4f * Noise.signed(tile.x(), tile.y(), seed + 2))
                    .yaw(FastMath.TWO_PI * Noise.at(tile.x(), tile.y(), seed + 3))
                    .scale(1 + 0.3f * Noise.signed(tile.x(), tile.y(), seed + 4));
            int petal = Palette.PETALS.get((int) (Noise.at(tile.x(), tile.y(), seed + 5) * Palette.PETALS.size()));
            into.add(
                    shape,
                    corner -> new Triangles.Corner(
                            frame.point(corner.at()),
                            corner.colour() == WHITE ? petal : corner.colour(),
                            0.002f + model.sway() * Math.max(0, corner.at().y)));
        }
    }
}
