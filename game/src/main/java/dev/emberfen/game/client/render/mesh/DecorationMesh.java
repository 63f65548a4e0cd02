package dev.emberfen.game.client.render.mesh;

import com.jme3.math.FastMath;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.thing.Body;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scatters a theme's plants and pebbles over the terrain: small, low, and never on a tile with a puzzle piece. */
public final class DecorationMesh {
    private static final int WHITE = 0xffffff;

    private final Terrain terrain;
    private final Theme theme;
    private final ModelLibrary models;
    private final Set<Tile> taken;
    private final Map<String, Triangles> shapes = new HashMap<>();

    public DecorationMesh(Level level, Theme theme) {
        this.theme = theme;
        terrain = level.terrain();
        models = level.rules().models();
        taken = level.placements().stream()
                .filter(placement -> !placement.type().models().isEmpty()
                        && !placement.type().walks())
                .flatMap(DecorationMesh::keptBare)
                .collect(Collectors.toSet());
    }

    /** Its tile, and for what is small enough to carry, the two in front of that. */
    private static Stream<Tile> keptBare(Placement placement) {
        Tile tile = placement.tile();
        return placement.type().is(Body::carriable)
                ? Stream.of(tile, tile.next(Direction.SOUTH), tile.next(Direction.EAST))
                : Stream.of(tile);
    }

    public void add(Tile tile, Triangles into) {
        // A theme's plants suit its own colours: lilies do not float on lava.
        if (taken.contains(tile) || terrain.type(tile).colour().isPresent()) {
            return;
        }
        Ground ground = terrain.ground(tile);
        float top = ground == Ground.DEEP_WATER
                ? terrain.waterSurface(tile.x(), tile.y()) + 0.01f
                : terrain.top(tile.x(), tile.y())
                        + (ground == Ground.FORD ? 0.03f : ground == Ground.WALL ? -0.02f : 0);
        float drift = HashNoise.smooth(tile.x() * 0.45f + 40, tile.y() * 0.45f);
        for (Theme.Decoration strewn : ground == Ground.NOTHING
                ? List.<Theme.Decoration>of()
                : theme.decorations().getOrDefault(ground, List.of())) {
            strew(strewn.model(), strewn.count() * (strewn.patchy() ? drift * drift : 1), tile, top, into);
        }
    }

    private void strew(String name, float average, Tile tile, float top, Triangles into) {
        Model model = models.get(name);
        Triangles shape =
                shapes.computeIfAbsent(name, key -> ModelMesher.of(model.parts().get(0)));
        int count = (int) (average + HashNoise.at(tile.x(), tile.y(), name.hashCode()));
        for (int i = 0; i < count; i++) {
            int seed = name.hashCode() + i * 10;
            Affine frame = new Affine()
                    .at(
                            tile.x() + 0.4f * HashNoise.signed(tile.x(), tile.y(), seed + 1),
                            top,
                            tile.y() + 0.4f * HashNoise.signed(tile.x(), tile.y(), seed + 2))
                    .yaw(FastMath.TWO_PI * HashNoise.at(tile.x(), tile.y(), seed + 3))
                    .scale(1 + 0.3f * HashNoise.signed(tile.x(), tile.y(), seed + 4));
            int petal = theme.petals().get((int)
                    (HashNoise.at(tile.x(), tile.y(), seed + 5) * theme.petals().size()));
            into.add(
                    shape,
                    corner -> new Triangles.Corner(
                            frame.point(corner.at()),
                            corner.colour() == WHITE ? petal : corner.colour(),
                            0.002f + model.sway() * Math.max(0, corner.at().y)));
        }
    }
}
