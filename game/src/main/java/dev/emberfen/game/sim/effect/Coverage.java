package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tiles and things that a hit would reach as the world is now. */
public record Coverage(World world) {
    /** The middle of each tile on which a thing would be reached, at the height of its floor. */
    public List<Vec3> spots(Area area) {
        Tile middle = Tile.at(area.at());
        int tiles = (int) area.hit().shape().reach() + 1;
        List<Vec3> spots = new ArrayList<>();
        for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
            for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                floor(new Tile(x, y))
                        .filter(spot -> area.covers(world.sight, spot))
                        .ifPresent(spots::add);
            }
        }
        return spots;
    }

    public boolean covers(Area area, Vec3 point) {
        return area.covers(world.sight, point);
    }

    /** Those that sense one of its elements. A hit with none, as for an offer, reaches whatever senses anything. */
    public List<Thing> things(Area area) {
        List<Dose> doses = area.hit().doses();
        return world.things.around(area.at(), (int) area.hit().shape().reach() + 1).stream()
                .filter(thing -> doses.isEmpty()
                        ? !thing.type().sensors().isEmpty()
                        : doses.stream().anyMatch(dose -> thing.type().senses(dose.element())))
                .filter(thing -> area.covers(world.sight, world.elements.position(thing.handle())))
                .toList();
    }

    /** The middle of what is seen of a tile: its ground, its water or a deck. A gap and a wall have none. */
    public Optional<Vec3> floor(Tile tile) {
        Ground ground = world.terrain.ground(tile);
        float height = ground == Ground.NOTHING ? Float.NEGATIVE_INFINITY : world.terrain.surface(tile.x(), tile.y());
        for (Thing thing : world.things.on(tile)) {
            if (thing.type().hasShape(Body.BodyShape.DECK)) {
                height = Math.max(height, thing.top());
            }
        }
        return ground != Ground.WALL && Float.isFinite(height) ? Optional.of(tile.centre(height)) : Optional.empty();
    }
}
