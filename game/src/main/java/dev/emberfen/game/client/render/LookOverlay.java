package dev.emberfen.game.client.render;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Property;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.state.Thing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Draws what the look control shows on the ground: tiles, heights, routes, and how far each thing's elements reach. */
record LookOverlay(SimView sim, MarkerPen pen) {
    /** From low ground to high. */
    private static final List<Integer> HEIGHT_TINTS = List.of(0x3a6fd8, 0x35c8b0, 0xf0e060, 0xf08a40, 0xd860c8);

    void draw(List<Tile> tiles) {
        for (Tile tile : tiles) {
            sim.coverage().floor(tile).ifPresent(spot -> drawTile(tile, spot));
        }
        Map<Integer, Set<Vec3>> reachByColour = new TreeMap<>();
        for (Tile tile : tiles) {
            sim.thingsOn(tile).stream()
                    .filter(thing -> !thing.model().isEmpty())
                    .forEach(thing -> noteReach(thing, reachByColour));
        }
        sim.activeThings().forEach(this::drawRound);
        reachByColour.forEach((colour, spots) -> pen.area(spots, colour, 0.4f));
        pen.range(sim.hero().position(), sim.reach().range(), MarkerPen.CREAM);
    }

    /** A ring on each stop of a creature's route, and a trail to it. */
    private void drawRound(Thing walker) {
        int colour = walker.type().isHostile() ? MarkerPen.WARNING : MarkerPen.CREAM;
        Vec3 from = walker.position();
        for (Tile stop : walker.type().route()) {
            Vec3 to = sim.coverage().floor(stop).orElse(stop.centre(from.y()));
            pen.trail(List.of(from, to), 0.15f, colour, 0);
            pen.ring(to, 0.3f, colour, 1);
            from = to;
        }
    }

    /** An edge that drops has a pip for each step of the drop. */
    private void drawTile(Tile tile, Vec3 spot) {
        int level = Math.round(spot.y() / Terrain.STEP);
        pen.patch(spot, 0.5f, HEIGHT_TINTS.get(Math.floorMod(level - 1, HEIGHT_TINTS.size())), 0.2f);
        for (Direction side : Direction.ALL) {
            Optional<Vec3> beyond = sim.coverage().floor(tile.next(side));
            int steps = beyond.map(other -> Math.round((spot.y() - other.y()) / Terrain.STEP))
                    .orElse(0);
            pen.edge(
                    spot,
                    side,
                    steps > 0 ? 0.07f : 0.018f,
                    steps > 0 ? MarkerPen.CREAM : MarkerPen.INK,
                    steps > 0 ? 0.95f : 0.55f);
            Vec3 along = new Vec3((float) side.dy(), 0, (float) side.dx());
            for (int pip = 0; pip < Math.min(steps, 5); pip++) {
                Vec3 at = spot.plus(side.vector().times(0.32f))
                        .plus(along.times(0.17f * (pip - (Math.min(steps, 5) - 1) / 2f)));
                pen.patch(at, 0.055f, MarkerPen.INK, 0.85f);
            }
        }
    }

    private void noteReach(Thing thing, Map<Integer, Set<Vec3>> reachByColour) {
        for (Property property : sim.emissions(thing)) {
            Area area = new Area(new Hit(List.of(property.dose()), property.shape()), thing.position());
            reachByColour
                    .computeIfAbsent(
                            sim.level()
                                    .rules()
                                    .elements()
                                    .styleOf(property.dose())
                                    .colour(),
                            colour -> new LinkedHashSet<>())
                    .addAll(sim.coverage().spots(area));
        }
    }
}
